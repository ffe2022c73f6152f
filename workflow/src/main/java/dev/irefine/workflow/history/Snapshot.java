package dev.irefine.workflow.history;

import dev.irefine.engine.state.GridState;

/** A grid between two steps, with the identity of its columns. */
public record Snapshot(GridState grid, ColumnList columns) {}
