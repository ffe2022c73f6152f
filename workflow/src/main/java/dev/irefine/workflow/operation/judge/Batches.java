package dev.irefine.workflow.operation.judge;

import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.recon.Recon;
import dev.irefine.grid.rows.Matches;
import dev.irefine.grid.rows.RowRule;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.RowSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells cells how many were judged alike with them: OpenRefine's {@code judgmentBatchSize}. That
 * count is a note of what a step met, so no footprint lists it as a read of the row set. Otherwise
 * no row removal could move ahead of a reconciliation.
 */
public final class Batches {
  private Batches() {}

  /** The cells, where each of the given rows has the number of those rows that share its id. */
  public static Version counted(RowSet rows, Version cells) {
    if (rows.count() == 0) {
      return cells;
    }
    Engine engine = rows.engine();
    Version sizes = Matches.within(rows, List.of(Rule.ID.over(engine, List.of(cells)))).counts();
    return Rule.SIZE.over(engine, List.of(cells, sizes));
  }

  private enum Rule implements RowRule {
    ID,
    SIZE;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Recon recon = Reconciled.reconOf(cells.get(0));
      if (this == ID) {
        return recon == null ? null : recon.id();
      }
      return recon != null && cells.get(1) instanceof Long size && size > 0
          ? Reconciled.of(Reconciled.valueOf(cells.get(0)), recon.inBatchOf(size))
          : cells.get(0);
    }
  }
}
