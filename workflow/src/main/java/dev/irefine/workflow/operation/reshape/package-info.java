/** Operations that turn columns into rows, rows into columns, and records into flat rows. */
package dev.irefine.workflow.operation.reshape;
