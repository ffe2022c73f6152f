package dev.irefine.workflow.operation;

import dev.irefine.grid.state.GridState;

/** The grid that an operation leaves, and how to say what it did. */
public record Change(GridState grid, Effect effect) {}
