package dev.irefine.workflow.history;

import static java.util.Collections.replaceAll;

import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.operation.NewColumns;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.columns.ColumnAddition;
import dev.irefine.workflow.operation.columns.ColumnMove;
import dev.irefine.workflow.operation.columns.ColumnRemoval;
import dev.irefine.workflow.operation.columns.ColumnRename;
import dev.irefine.workflow.operation.columns.ColumnReorder;
import dev.irefine.workflow.operation.columns.ColumnShift;
import dev.irefine.workflow.operation.columns.ColumnSplit;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds histories that have column names but no grids. That is all that a rewrite needs until it
 * is applied, so these tests start no Spark.
 */
final class Histories {
  static final List<String> COLUMNS = List.of("k", "a", "b", "c");

  private Histories() {}

  static History of(Operation... operations) {
    var origin = new Snapshot(null, ColumnList.initial(COLUMNS));
    var steps = new ArrayList<Step>();
    Snapshot before = origin;
    for (Operation operation : operations) {
      var call = new OperationCall(operation, EvaluationContext.alone("pasted"), null, null);
      List<String> names = columnsAfter(operation, before.columns().names());
      Footprint footprint = call.footprint(before.columns().names(), names, false);
      var after =
          new Snapshot(
              null, before.columns().followedBy(names, footprint.renames(), steps.size() + 1));
      steps.add(new Step(call, before, after, footprint, null, false));
      before = after;
    }
    return new History(origin, steps, steps.size());
  }

  /** The plan for two steps after they have changed places. */
  static RewritePlan swapped(Operation first, Operation second) {
    var plan = new RewritePlan(of(first, second), 1, 2);
    plan.swapWithNext(0);
    return plan;
  }

  /** Works out the columns apart from the code under test. Every split gives two pieces. */
  static List<String> columnsAfter(Operation operation, List<String> before) {
    var columns = new ArrayList<>(before);
    if (operation instanceof ColumnAddition addition) {
      columns.add(addition.index(), addition.name());
    } else if (operation instanceof ColumnRemoval removal) {
      columns.remove(removal.column());
    } else if (operation instanceof ColumnRename rename) {
      replaceAll(columns, rename.from(), rename.to());
    } else if (operation instanceof ColumnMove move) {
      columns.remove(move.column());
      columns.add(move.index(), move.column());
    } else if (operation instanceof ColumnShift shift) {
      int index = shift.direction().target(before.indexOf(shift.column()), before.size());
      return columnsAfter(new ColumnMove(shift.column(), index), before);
    } else if (operation instanceof ColumnReorder reorder) {
      return reorder.applyTo(before);
    } else if (operation instanceof ColumnSplit split) {
      columns.addAll(
          before.indexOf(split.column()) + 1, NewColumns.numbered(split.column(), 2, before));
      columns.removeIf(name -> split.removeOriginal() && name.equals(split.column()));
    }
    return columns;
  }
}
