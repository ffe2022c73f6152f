package dev.irefine.workflow.operation.rows;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import java.util.Optional;

/**
 * Removes the selected rows, or all the others, without letting a value slip into another record.
 * If the selection reads only columns that have data in first rows alone, each record is kept or
 * removed whole, by its first row.
 *
 * @param keeps whether the selected rows are the ones that stay
 */
record RowFilter(Selection selection, boolean keeps, boolean breakRecords) {
  Change apply(GridState grid, EvaluationContext evaluationContext) {
    ColumnVersion selected = selection.mask(grid, evaluationContext);
    RowSet left = keeps ? grid.rows().keep(selected) : grid.rows().remove(selected);
    return SpreadRecords.of(grid, evaluationContext, breakRecords)
        .flatMap(spread -> byRecord(spread, grid.rows().remove(left.live())))
        .orElseGet(() -> new Change(grid.withRows(left), Effect.rowCount()));
  }

  /** The change that removes whole records. Empty if removing just the selected rows is safe. */
  private Optional<Change> byRecord(SpreadRecords spread, RowSet removed) {
    RowSet orphaned = spread.orphanedBy(removed);
    RowSet cutOff = spread.cutOffBy(removed);
    if (orphaned.count() + cutOff.count() == 0) {
      return Optional.empty();
    } else if (spread.describesRecords(selection)) {
      return byFirstRow(spread, spread.startedBy(removed), cutOff);
    } else if (selection.mode() == Mode.RECORDS) {
      throw spread.refusal(
          orphaned.count() > 0 ? orphaned : cutOff,
          "records mode would separate the two, because it finds records by the first column and ends a record at an empty row",
          "Move the key to the front, and remove the empty rows.");
    } else if (orphaned.count() > 0) {
      throw spread.refusal(
          orphaned,
          "would pass to another record once its own first row is gone",
          "To take whole records, add --mode records.");
    }
    return Optional.empty();
  }

  /**
   * Removes whole records by their first rows. Removing the rows with a blank key is a common
   * OpenRefine idiom with only one meaning, so that is allowed as it is.
   */
  private Optional<Change> byFirstRow(SpreadRecords spread, RowSet whole, RowSet cutOff) {
    GridState grid = spread.grid();
    if (whole.count() > 0) {
      return Optional.of(
          spread.takenWhole(grid.withRows(grid.rows().remove(whole.live())), Effect.rowCount()));
    } else if (!keeps && spread.readsOnlyKey(selection)) {
      return Optional.empty();
    }
    throw spread.refusal(
        cutOff,
        "would be removed only because it is blank in the columns that you select by",
        "To select among whole records, %join-cells first.");
  }
}
