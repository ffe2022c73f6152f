package dev.irefine.analysis.duplicates;

/** Gives the weights of a model on a table of a given size. */
final class Scorer {
  private final double prior;
  private final ColumnWeights[] columns;

  Scorer(MatchModel model, long rows) {
    double share = Math.min(0.5, model.duplicatesPerRow() / Math.max(1, rows - 1));
    prior = log2(share / (1 - share));
    columns =
        model.columns().stream()
            .map(column -> new ColumnWeights(column, model.names(), rows))
            .toArray(ColumnWeights[]::new);
  }

  static double log2(double number) {
    return Math.log(number) / Math.log(2);
  }

  static double probability(double weight) {
    return 1 / (1 + Math.pow(2, -weight));
  }

  /** The odds that two rows picked at random are duplicates. */
  double prior() {
    return prior;
  }

  /** The odds that the rows of a comparison are duplicates. */
  double weight(Comparison comparison) {
    double weight = prior;
    for (int column = 0; column < columns.length; column++) {
      weight += weight(column, comparison, comparison);
    }
    return weight;
  }

  /**
   * One column's evidence.
   *
   * @param others gives the agreement of the columns that this one depends on
   */
  double weight(int column, Comparison comparison, Comparison others) {
    return columns[column].weight(comparison.at(column), comparison.count(column), others);
  }

  /**
   * False if two rows cannot have this weight. It starts from a quick bound for each column, and
   * computes edit distances only while the sum is high enough.
   */
  boolean mayReach(ComparedRow a, ComparedRow b, double least) {
    if (a.hash() > b.hash()) {
      return mayReach(b, a, least);
    }
    double bound = prior;
    int unsure = 0;
    for (int column = 0; column < columns.length; column++) {
      MatchLevel best = a.bestPossible(column, b);
      bound += columns[column].bound(best, a.count(column, b));
      unsure |= best != MatchLevel.SAME && best.isAlike() ? 1 << column : 0;
    }
    for (; unsure != 0 && bound >= least; unsure &= unsure - 1) {
      int column = Integer.numberOfTrailingZeros(unsure);
      int count = a.count(column, b);
      bound -= columns[column].bound(a.bestPossible(column, b), count);
      bound += columns[column].weight(a.compare(column, b), count);
    }
    return bound >= least;
  }
}
