/**
 * Checks of rows, the step that rejects the rows that fail them, and the step that declares a
 * column's type. Start at {@link dev.irefine.workflow.operation.check.RowChecks}.
 */
package dev.irefine.workflow.operation.check;
