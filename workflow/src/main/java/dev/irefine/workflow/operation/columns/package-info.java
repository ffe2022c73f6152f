/** Operations that add, remove, rename and move columns. */
package dev.irefine.workflow.operation.columns;
