package dev.irefine.workflow.history;

import dev.irefine.grid.state.GridState;

/** A grid between two steps, with the identity of its columns. */
public record Stage(GridState grid, Columns columns) {}
