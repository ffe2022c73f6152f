package dev.irefine.workflow.history;

/**
 * The identity of a column through the history, whatever it is renamed to and wherever the step
 * that made it is moved.
 *
 * @param origin the seed of the step that made it, or 0 for a column as loaded
 * @param ordinal its place among the columns of that origin
 */
public record ColumnId(long origin, int ordinal) {}
