package dev.irefine.analysis.duplicates;

import java.io.Serializable;
import java.util.Comparator;

/**
 * Two rows by their indexes, and the odds that they are duplicates. A user's verdict has an
 * infinite weight.
 */
record RowPair(long first, long second, double weight) implements Serializable {
  static final Comparator<RowPair> BY_INDEXES =
      Comparator.comparingLong(RowPair::first).thenComparingLong(RowPair::second);
  static final Comparator<RowPair> STRONGEST_FIRST =
      Comparator.comparingDouble(RowPair::weight).reversed().thenComparing(BY_INDEXES);
  static final Comparator<RowPair> MOST_DOUBTFUL_FIRST =
      Comparator.<RowPair>comparingDouble(pair -> Math.abs(pair.weight)).thenComparing(BY_INDEXES);

  boolean isMatch() {
    return weight >= 0;
  }
}
