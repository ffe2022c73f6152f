package dev.irefine.workflow.history;

/**
 * The identity of a column. The id stays the same when the column is renamed, and when the step
 * that made the column is moved.
 *
 * @param origin the seed of the step that made the column, or 0 for a loaded column
 * @param ordinal the column's place among those with the same origin
 */
public record ColumnId(long origin, int ordinal) {}
