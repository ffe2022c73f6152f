package dev.irefine.analysis.duplicates;

import java.util.Arrays;
import java.util.List;

/** One column's agreements, counted among duplicates and among other pairs. */
final class LevelCounts {
  /** The agreements expected among duplicates. They decide the model of a table with few. */
  private static final List<Double> PRIOR_M = List.of(0.70, 0.10, 0.05, 0.04, 0.04, 0.02, 0.05);

  /** How many pairs the expectations count as. */
  private static final double PRIOR_PAIRS = 10;

  /** Without a floor, a column could explain every pair that shares it, and so confirm itself. */
  private static final double LEAST_COINCIDENCE = 0.02;

  private final PairSample sample;
  private final int column;
  private final double[] matching = new double[MatchLevel.WEIGHED.size()];
  private final double[] others = new double[MatchLevel.WEIGHED.size()];
  private double rareMatching;
  private double rareOthers;

  LevelCounts(int column, PairSample sample) {
    this.sample = sample;
    this.column = column;
    Arrays.setAll(matching, i -> PRIOR_PAIRS * PRIOR_M.get(i));
    // An agreement that no random pair showed may still be nearly as common as one that did.
    Arrays.fill(others, (double) sample.randomWeight());
  }

  void add(Comparison comparison, double matches, double nonMatches) {
    MatchLevel agreement = comparison.at(column);
    if (agreement != MatchLevel.BLANK) {
      matching[agreement.rank()] += matches;
      others[agreement.rank()] += nonMatches;
    }
    if (agreement == MatchLevel.SAME && comparison.count(column) < ColumnModel.RARE) {
      rareMatching += matches;
      rareOthers += nonMatches;
    }
  }

  ColumnModel model(ComparedColumn compared, List<ColumnModel.Dependence> dependences) {
    long filled = sample.anchors().stream().filter(row -> !row.value(column).isBlank()).count();
    double coincidence = (rareOthers + 2) / (rareOthers + rareMatching + 2);
    return new ColumnModel(
        compared,
        Training.rounded((filled + 1.0) / (sample.anchors().size() + 1)),
        Training.rounded(Math.max(LEAST_COINCIDENCE, coincidence)),
        shares(matching),
        shares(others),
        List.copyOf(dependences));
  }

  private static List<Double> shares(double[] counts) {
    double total = Arrays.stream(counts).sum();
    return Arrays.stream(counts).mapToObj(count -> Training.rounded(count / total)).toList();
  }
}
