/**
 * How two tables differ. {@link dev.irefine.workflow.diff.Diff} compares them, and {@link
 * dev.irefine.workflow.diff.ChangeTable} lists every change as a table of its own.
 */
package dev.irefine.workflow.diff;
