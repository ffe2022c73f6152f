package dev.irefine.workflow.operation;

import dev.irefine.engine.state.GridState;

/**
 * The result of applying an operation: the new grid, and an effect that can report what changed.
 *
 * @param followedRecords whether this grid's records made the operation work across rows, although
 *     its footprint does not say so
 */
public record Change(GridState grid, Effect effect, boolean followedRecords) {
  public Change(GridState grid, Effect effect) {
    this(grid, effect, false);
  }

  public Change with(Effect other) {
    return new Change(grid, other, followedRecords);
  }
}
