package dev.irefine.analysis.quality;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Another column that accounts for the exceptions to a dependency. Slips fall on rows at random. If
 * most rows from one state break a rule, the rule is different in that state.
 *
 * @param rows the exceptions that it accounts for
 */
public record Confounder(ColumnSample column, Set<Integer> rows) {
  /** How often a column may seem to account for random slips. */
  private static final double SIGNIFICANCE = 0.001;

  /** Of the columns that account for nearly the most exceptions, the one with the fewest values. */
  public static Optional<Confounder> find(
      FunctionalDependency dependency, Deviation kind, TableSample table) {
    var exceptions = new BitSet();
    dependency.rows(kind).forEach(exceptions::set);
    if (exceptions.cardinality() < 2) {
      return Optional.empty();
    }
    List<Confounder> all =
        table.columns().stream()
            .filter(other -> !other.equals(dependency.key()) && !other.equals(dependency.target()))
            .map(other -> of(other, exceptions))
            .filter(confounder -> !confounder.rows.isEmpty())
            .toList();
    int most = all.stream().mapToInt(confounder -> confounder.rows.size()).max().orElse(0);
    return all.stream()
        .filter(confounder -> confounder.rows.size() >= 0.8 * most)
        .min(Comparator.comparingInt(confounder -> confounder.column.labels().size()));
  }

  private static Confounder of(ColumnSample column, BitSet exceptions) {
    double rate = exceptions.cardinality() / (double) column.codes().length;
    var rows = new HashSet<Integer>();
    for (int[] group : column.groups()) {
      int[] found = Arrays.stream(group).filter(exceptions::get).toArray();
      if (2 * found.length >= group.length
          && column.groups().size() * chanceOfAtLeast(found.length, group.length, rate)
              < SIGNIFICANCE) {
        Arrays.stream(found).forEach(rows::add);
      }
    }
    return new Confounder(column, rows);
  }

  /** An upper bound on the tail of the binomial distribution. */
  private static double chanceOfAtLeast(int hits, int trials, double rate) {
    return Math.exp(
        IntStream.range(0, hits).mapToDouble(i -> Math.log(rate * (trials - i) / (i + 1))).sum());
  }
}
