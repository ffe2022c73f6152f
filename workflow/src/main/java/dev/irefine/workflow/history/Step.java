package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.PendingEffect;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.web.ServiceResults;
import java.util.Optional;

/** An action that has been applied, with the grids on either side of it. */
public record Step(
    OperationCall action,
    Snapshot before,
    Snapshot after,
    Footprint footprint,
    Effect effect,
    boolean followedRecords) {

  static Step apply(OperationCall action, Snapshot before) {
    Change change = action.applyTo(before.grid());
    Footprint footprint =
        action.footprint(before.grid().names(), change.grid().names(), change.followedRecords());
    ColumnList columns =
        before
            .columns()
            .followedBy(
                change.grid().names(), footprint.renames(), action.evaluationContext().seed());
    var after = new Snapshot(change.grid(), columns);
    return new Step(action, before, after, footprint, change.effect(), change.followedRecords());
  }

  public Operation operation() {
    return action.operation();
  }

  /** Also serves as its identity, since it keeps its seed through a rewrite and a save. */
  public long seed() {
    return action.evaluationContext().seed();
  }

  /** Its inquiry, if it was applied before its answers had come. */
  public Optional<ServiceResults> pending() {
    return Optional.ofNullable(effect instanceof PendingEffect ? action.serviceResults() : null);
  }

  /** Whether OpenRefine would replay it to other cells. This may apply it a second time. */
  public boolean differsFromOpenRefine() {
    if (action.evaluationContext().lenient() || !operation().dependsOnLeniency()) {
      return false;
    }
    Snapshot theirs = apply(action.lenient(), before).after();
    if (!theirs.grid().names().equals(after.grid().names())) {
      return true;
    }
    Diff diff = Diff.between(theirs, after);
    return !diff.changedCells().isEmpty()
        || diff.addedRows().count() + diff.removedRows().count() > 0;
  }

  /** What it did. The first call computes its cells. */
  public Report report() {
    return effect.measure(before.grid(), after.grid());
  }
}
