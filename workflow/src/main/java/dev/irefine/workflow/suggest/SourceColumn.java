package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.FunctionalDependency;
import dev.irefine.analysis.quality.TableSample;
import java.util.stream.IntStream;

/**
 * Recognises a table in which several sources each report on the same things. Its groups may
 * disagree widely, and a vote is still worth offering.
 */
final class SourceColumn {
  private static final int MIN_REPORTS = 4;

  /** Sources that agree on a value among many do not do so by chance. */
  private static final double MAX_CHANCE = 0.15;

  private SourceColumn() {}

  /** Whether some column has values that recur across the groups, but once at most in each. */
  static boolean exists(FunctionalDependency dependency, TableSample table) {
    ColumnSample key = dependency.key();
    return dependency.agreement().chance() <= MAX_CHANCE
        && recurs(key)
        && table.columns().stream().anyMatch(source -> recurs(source) && isOncePerKey(source, key));
  }

  private static boolean recurs(ColumnSample column) {
    return column.filled() >= Math.max(1, MIN_REPORTS * column.labels().size());
  }

  private static boolean isOncePerKey(ColumnSample source, ColumnSample key) {
    int rows = key.codes().length;
    long pairs =
        IntStream.range(0, rows)
            .mapToLong(row -> (long) key.codes()[row] * (rows + 1) + source.codes()[row])
            .distinct()
            .count();
    // With far more sources than rows in a group, the pairs would be distinct by chance.
    return pairs >= 0.98 * rows && (long) key.labels().size() * source.labels().size() <= 5L * rows;
  }
}
