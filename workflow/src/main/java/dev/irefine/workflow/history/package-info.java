/** The steps that led to a grid, and the safe ways to rewrite them. */
package dev.irefine.workflow.history;
