package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.PendingEffect;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.web.ServiceResults;
import java.util.Optional;

/** An operation that has been applied, with the grids on either side of it. */
public record Step(
    OperationCall call,
    Snapshot before,
    Snapshot after,
    Footprint footprint,
    Effect effect,
    boolean followedRecords) {

  static Step apply(OperationCall call, Snapshot before) {
    Change change = call.applyTo(before.grid());
    Footprint footprint =
        call.footprint(before.grid().names(), change.grid().names(), change.followedRecords());
    ColumnList columns =
        before
            .columns()
            .followedBy(
                change.grid().names(), footprint.renames(), call.evaluationContext().seed());
    var after = new Snapshot(change.grid(), columns);
    return new Step(call, before, after, footprint, change.effect(), change.followedRecords());
  }

  public Operation operation() {
    return call.operation();
  }

  /** The step's random seed. Rewriting and saving keep the seed, so it also identifies the step. */
  public long seed() {
    return call.evaluationContext().seed();
  }

  /** The step's service results, if it is still waiting for answers. */
  public Optional<ServiceResults> pending() {
    return Optional.ofNullable(effect instanceof PendingEffect ? call.serviceResults() : null);
  }

  /** What the step did. The first call computes the step's cells. */
  public Report report() {
    return effect.measure(before.grid(), after.grid());
  }
}
