package dev.irefine.workflow.diff;

import dev.irefine.analysis.profile.CellType;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.vector.BitVector;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Says in a few words how one cell differs from another. */
public final class CellChange {
  private static final String PLAIN = "changed";

  private CellChange() {}

  /**
   * Such as {@code filled}, {@code changed} or {@code text to number}. The cells are whole, and
   * differ.
   */
  public static String describe(@Nullable Object old, @Nullable Object now) {
    Object before = ReconciledCell.valueOf(old);
    Object after = ReconciledCell.valueOf(now);
    if (Objects.equals(before, after)) {
      return "reconciliation";
    } else if (Cells.isBlank(before) && Cells.isBlank(after)) {
      return before == null ? "null to empty text" : "empty text to null";
    } else if (Cells.isBlank(before) || Cells.isBlank(after)) {
      return Cells.isBlank(before) ? "filled" : "blanked";
    }
    return CellType.of(before) == CellType.of(after) ? PLAIN : type(before) + " to " + type(after);
  }

  /**
   * How many cells of a column went from one type to another, by such words as {@code text to
   * number}.
   */
  public static Map<String, Long> countNewTypes(Diff diff, String column, RowSet changed) {
    List<ColumnVersion> inputs =
        List.of(changed.live(), diff.rows().old().cells(column), diff.later().cells(column));
    return changed.engine().aggregate(new NewTypes(), inputs);
  }

  private static String type(@Nullable Object cell) {
    return CellType.of(cell).name().toLowerCase(Locale.ROOT);
  }

  private record NewTypes() implements Aggregation<Map<String, Long>> {
    @Override
    public Map<String, Long> empty() {
      return new TreeMap<>();
    }

    @Override
    public Map<String, Long> add(Map<String, Long> counts, Block block) {
      BitVector.copyTrueRows(block.input(0)).stream()
          .forEach(
              row -> {
                Object old = block.input(1).get(row);
                Object now = block.input(2).get(row);
                if (!Cells.isBlank(old)
                    && !Cells.isBlank(now)
                    && CellType.of(old) != CellType.of(now)) {
                  counts.merge(describe(old, now), 1L, Long::sum);
                }
              });
      return counts;
    }

    @Override
    public Map<String, Long> merge(Map<String, Long> earlier, Map<String, Long> later) {
      later.forEach((words, count) -> earlier.merge(words, count, Long::sum));
      return earlier;
    }
  }
}
