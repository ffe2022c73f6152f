package dev.irefine.workflow.operation;

import dev.irefine.engine.state.GridState;

/**
 * The grid that an operation leaves, and how to say what it did.
 *
 * @param followedRecords whether these data made it work across rows, though its footprint does not
 *     say so
 */
public record Change(GridState grid, Effect effect, boolean followedRecords) {
  public Change(GridState grid, Effect effect) {
    this(grid, effect, false);
  }

  public Change with(Effect other) {
    return new Change(grid, other, followedRecords);
  }
}
