package dev.irefine.workflow.operation.service;

import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.recon.Recon;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a reconciliation found.
 *
 * @param asked true in the rows that it asked about
 * @param inheritingRows how many of those took a property from the first row of their record
 */
public record ReconciliationEffect(String column, ColumnVersion asked, long inheritingRows)
    implements Effect {
  @Override
  public List<ColumnVersion> versions() {
    return List.of(asked);
  }

  @Override
  public Report measure(GridState before, GridState after) {
    RowSet rows = after.rows().keep(asked);
    var parts = new ArrayList<String>();
    for (CellOutcome outcome : CellOutcome.values()) {
      long cells = rows.keep(outcome.over(after.engine(), List.of(after.cells(column)))).count();
      if (cells > 0 || outcome == CellOutcome.MATCHED) {
        parts.add(
            Words.number(cells) + " " + outcome.name().toLowerCase(Locale.ROOT).replace('_', ' '));
      }
    }
    var warnings = new ArrayList<String>();
    if (inheritingRows > 0) {
      warnings.add(
          Words.count(inheritingRows, "row")
              + " had nothing in "
              + before.names().get(0)
              + " and lacked a property, which came from the first row of the record, as in OpenRefine.");
    }
    return new Report(
            "reconciled "
                + Words.count(rows.count(), "cell")
                + " in "
                + column
                + ": "
                + String.join(", ", parts),
            warnings,
            List.of(column),
            asked)
        .unchangedIf(rows.count() == 0);
  }

  /**
   * The outcome for one cell. As a row function, each constant is true in the cells with that
   * outcome.
   */
  private enum CellOutcome implements RowFunction {
    MATCHED,
    TO_JUDGE,
    WITH_NO_CANDIDATE,
    FAILED;

    @Override
    public Object apply(List<@Nullable Object> cells) {
      return cells.get(0) instanceof ReconciledCell cell && this == of(cell.recon());
    }

    private static CellOutcome of(Recon recon) {
      return switch (recon.judgment()) {
        case MATCHED -> MATCHED;
        case ERROR -> FAILED;
        case NONE, NEW -> recon.candidates().isEmpty() ? WITH_NO_CANDIDATE : TO_JUDGE;
      };
    }
  }
}
