package dev.irefine.analysis.duplicates;

import java.util.List;

/**
 * Two rows, and the evidence on whether they are duplicates.
 *
 * @param weight the sum of the prior, the columns' weights and {@link #groupWeight}. It is infinite
 *     where a verdict decided
 * @param prior the odds that two random rows are duplicates
 */
public record ExplainedPair(
    Side first, Side second, double weight, double prior, List<Evidence> columns) {
  public boolean isMatch() {
    return weight >= 0;
  }

  public double probability() {
    return Scorer.probability(weight);
  }

  /** What the other rows of the two groups added to the weight. */
  public double groupWeight() {
    return Double.isInfinite(weight)
        ? 0
        : weight - prior - columns.stream().mapToDouble(Evidence::weight).sum();
  }

  /** One row, with the label of each of the table's columns. */
  public record Side(long index, List<String> labels) {}

  /** What one column says. */
  public record Evidence(String column, MatchLevel agreement, double weight) {}
}
