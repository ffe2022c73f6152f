/** Operations that rewrite the cells of a column. */
package dev.irefine.workflow.operation.cells;
