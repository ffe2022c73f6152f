/**
 * The steps that led to a grid, and the ways to rewrite them: swap, move and undo. A rewrite is
 * planned on column names alone ({@code RewritePlan}), checked against the steps' footprints, and
 * applied only once its final order is known.
 */
package dev.irefine.workflow.history;
