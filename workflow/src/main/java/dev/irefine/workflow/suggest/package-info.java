/**
 * Finds the faults of a table, and the steps that fix them. Start at {@link
 * dev.irefine.workflow.suggest.Suggester}, which runs each {@link
 * dev.irefine.workflow.suggest.Detector} in turn.
 */
package dev.irefine.workflow.suggest;
