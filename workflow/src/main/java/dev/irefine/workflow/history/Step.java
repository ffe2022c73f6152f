package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;

/** An action that has been applied, with the grids on either side of it. */
public record Step(Action action, Stage before, Stage after, Footprint footprint, Effect effect) {

  static Step apply(Action action, Stage before) {
    Change change = action.applyTo(before.grid());
    Footprint footprint = action.footprint(before.grid().names(), change.grid().names());
    Columns columns =
        before
            .columns()
            .followedBy(change.grid().names(), footprint.renames(), action.circumstances().seed());
    var after = new Stage(change.grid(), columns);
    return new Step(action, before, after, footprint, change.effect());
  }

  public Operation operation() {
    return action.operation();
  }

  /** What it did. The first call computes its cells. */
  public Report report() {
    return effect.measure(before.grid(), after.grid());
  }
}
