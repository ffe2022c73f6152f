package dev.irefine.analysis.quality;

import dev.irefine.model.error.Interruption;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The approximate functional dependencies between the pairs of columns of a sample. */
public final class FunctionalDependencies {
  /** Low, because typos in a column with one dominant value hide most of the agreement. */
  private static final double MIN_KAPPA = 0.25;

  /** Two rows with the same time or amount are related only by chance, unless it never fails. */
  private static final double MIN_KAPPA_OF_MEASUREMENT = 0.98;

  /** From here on, a dependency is a rule with exceptions, rather than a tendency. */
  private static final double STRONG_KAPPA = 0.7;

  /** A key this much weaker than the best is still preferred if it covers more rows. */
  private static final double KAPPA_TOLERANCE = 0.2;

  /**
   * Each column is tried with so many keys on either side, which bounds the work in wide tables.
   */
  private static final int MAX_DISTANCE = 100;

  private final Map<ColumnSample, List<FunctionalDependency>> byTarget = new LinkedHashMap<>();

  private FunctionalDependencies() {}

  static FunctionalDependencies in(TableSample table) {
    var found = new FunctionalDependencies();
    List<ColumnSample> columns = table.columns();
    // A sample of a large table holds few rows of any one small group.
    double minReach = 0.3 * table.rows() * table.rows() / Math.max(1, table.grid().rows().count());
    // The more pairs of columns are tried, the more of them agree by luck.
    double minEvidence = 2 + 3 * Math.log(columns.size());
    Set<ColumnSample> measurements =
        columns.stream().filter(ColumnSample::holdsMeasurements).collect(Collectors.toSet());
    for (int i = 0; i < columns.size(); i++) {
      Interruption.check();
      ColumnSample target = columns.get(i);
      List<ColumnSample> near =
          columns.subList(
              Math.max(0, i - MAX_DISTANCE), Math.min(columns.size(), i + MAX_DISTANCE));
      found.byTarget.put(
          target,
          near.stream()
              .filter(key -> !key.equals(target) && !key.groups().isEmpty())
              .map(key -> new FunctionalDependency(key, target))
              .filter(
                  one ->
                      one.agreement().reach() >= minReach
                          && one.agreement().evidence() >= minEvidence)
              .filter(
                  one ->
                      one.agreement().kappa()
                          >= (measurements.contains(one.key())
                              ? MIN_KAPPA_OF_MEASUREMENT
                              : MIN_KAPPA))
              .toList());
    }
    return found;
  }

  public static boolean isStrong(Agreement agreement) {
    return agreement.kappa() >= STRONG_KAPPA;
  }

  /**
   * The key that explains a column best: among those that cover nearly the most rows, the one with
   * the fewest exceptions. So a value that one key explains is not blamed on a coarser key.
   */
  public Optional<FunctionalDependency> best(ColumnSample target) {
    List<FunctionalDependency> all = byTarget.getOrDefault(target, List.of());
    double kappa = all.stream().mapToDouble(one -> one.agreement().kappa()).max().orElse(0);
    List<FunctionalDependency> good =
        all.stream().filter(one -> one.agreement().kappa() >= kappa - KAPPA_TOLERANCE).toList();
    int reach = good.stream().mapToInt(one -> one.agreement().reach()).max().orElse(0);
    return good.stream()
        .filter(one -> one.agreement().reach() >= 0.9 * reach)
        .max(
            Comparator.<FunctionalDependency>comparingDouble(one -> one.agreement().within())
                .thenComparingInt(one -> one.agreement().reach()));
  }

  /** The strong dependencies of other columns on this one. */
  public List<FunctionalDependency> from(ColumnSample key) {
    return byTarget.values().stream()
        .flatMap(List::stream)
        .filter(one -> one.key().equals(key) && isStrong(one.agreement()))
        .toList();
  }

  /** The strong dependencies of this column on others. */
  public List<FunctionalDependency> to(ColumnSample target) {
    return byTarget.getOrDefault(target, List.of()).stream()
        .filter(one -> isStrong(one.agreement()))
        .toList();
  }
}
