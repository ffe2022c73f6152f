package dev.irefine.workflow.operation.judge;

import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.recon.Recon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stores in each cell how many cells got the same judgment in the same step: OpenRefine's {@code
 * judgmentBatchSize}. The size is only informative, so no footprint lists it as a read of the row
 * set. Otherwise no row removal could move ahead of a reconciliation.
 */
public final class JudgmentBatches {
  private JudgmentBatches() {}

  /** The cells, where each of the given rows has the number of those rows that share its id. */
  public static ColumnVersion counted(RowSet rows, ColumnVersion cells) {
    if (rows.count() == 0) {
      return cells;
    }
    Engine engine = rows.engine();
    ColumnVersion sizes =
        HashJoin.within(rows, List.of(Rule.ID.over(engine, List.of(cells)))).counts();
    return Rule.SIZE.over(engine, List.of(cells, sizes));
  }

  private enum Rule implements RowFunction {
    ID,
    SIZE;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Recon recon = ReconciledCell.reconOf(cells.get(0));
      if (this == ID) {
        return recon == null ? null : recon.id();
      }
      return recon != null && cells.get(1) instanceof Long size && size > 0
          ? ReconciledCell.of(ReconciledCell.valueOf(cells.get(0)), recon.inBatchOf(size))
          : cells.get(0);
    }
  }
}
