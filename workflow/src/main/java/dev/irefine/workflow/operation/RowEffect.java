package dev.irefine.workflow.operation;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.function.LongFunction;

/**
 * The effect of a step that wrote some rows, and may have added or removed others.
 *
 * @param written true in those rows, as the step leaves them
 * @param summary words for how many they are
 * @param columns the columns to highlight in those rows. A column that existed before may be named
 *     only if no row has moved.
 */
public record RowEffect(ColumnVersion written, LongFunction<String> summary, List<String> columns)
    implements Effect {
  @Override
  public List<ColumnVersion> versions() {
    return List.of(written);
  }

  @Override
  public Report measure(GridState before, GridState after) {
    long rows = after.rows().keep(written).count();
    long gained = after.rows().count() - before.rows().count();
    String growth =
        gained == 0
            ? ""
            : (gained > 0 ? ", adding " : ", removing ") + Words.count(Math.abs(gained), "row");
    boolean idle = rows == 0 && gained == 0 && before.names().equals(after.names());
    return new Report(summary.apply(rows) + growth, List.of(), columns, written).unchangedIf(idle);
  }
}
