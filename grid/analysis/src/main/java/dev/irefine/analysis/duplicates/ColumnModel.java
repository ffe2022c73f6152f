package dev.irefine.analysis.duplicates;

import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a Fellegi-Sunter model knows of one column.
 *
 * @param filled the share of the rows that have a value
 * @param rareCoincidence among pairs that share a rare value, the share that are not duplicates. It
 *     is low for an email address, and high for a first name
 * @param m for each {@link MatchLevel} with a weight, its probability among duplicates
 * @param u the same among other pairs
 */
public record ColumnModel(
    ComparedColumn column,
    double filled,
    double rareCoincidence,
    List<Double> m,
    List<Double> u,
    List<Dependence> dependences)
    implements Serializable {

  /** The most rows that have a rare value. */
  static final int RARE = 32;

  ColumnModel rename(UnaryOperator<String> names) {
    return new ColumnModel(
        column.rename(names),
        filled,
        rareCoincidence,
        m,
        u,
        dependences.stream().map(dependence -> dependence.rename(names)).toList());
  }

  /**
   * An agreement that another column makes likely. Two people with one postcode live in one town,
   * so the town is then no further evidence.
   *
   * @param isCommon whether it holds for the common values of {@code on}, or for the rest. A few
   *     stock phrases can tie two columns together that are otherwise independent
   * @param u the probability of {@code agreement} among pairs that are not duplicates, but agree as
   *     {@code given} in the column {@code on}
   */
  public record Dependence(
      MatchLevel agreement, String on, MatchLevel given, boolean isCommon, double u)
      implements Serializable {
    Dependence rename(UnaryOperator<String> names) {
      return new Dependence(agreement, names.apply(on), given, isCommon, u);
    }

    /** Whether a value with this count is one of the few that many rows have. */
    static boolean isCommon(int count, long rows) {
      return count >= Math.max(RARE, rows / 200);
    }
  }
}
