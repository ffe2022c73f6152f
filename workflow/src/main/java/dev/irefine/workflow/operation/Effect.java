package dev.irefine.workflow.operation;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.error.Words;
import java.util.List;

/**
 * Measures what a step did. Measuring takes a Spark job, so it happens only when a report is
 * needed.
 */
@FunctionalInterface
public interface Effect {
  Report measure(GridState before, GridState after);

  default Effect noting(String note) {
    return (before, after) -> measure(before, after).noting(note);
  }

  /**
   * The column versions that {@link #measure} reads besides the two grids. The engine must keep
   * them.
   */
  default List<ColumnVersion> versions() {
    return List.of();
  }

  /** An effect with a fixed summary, which reads no data. */
  static Effect stated(String summary) {
    return (before, after) -> Report.of(summary);
  }

  /** For a step that removes rows or adds some. */
  static Effect rowCount() {
    return (before, after) -> {
      long had = before.rows().count();
      long has = after.rows().count();
      String summary =
          (has > had ? "added " : "removed ")
              + Words.count(Math.abs(had - has), "row")
              + ", leaving "
              + Words.number(has);
      List<String> warnings =
          had > 0 && has == 0 ? List.of("No rows are left. %undo brings them back.") : List.of();
      return new Report(summary, warnings, List.of(), null).unchangedIf(had == has);
    };
  }
}
