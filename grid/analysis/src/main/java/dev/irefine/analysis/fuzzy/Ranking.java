package dev.irefine.analysis.fuzzy;

import dev.irefine.engine.rows.RowAddress;
import java.util.Comparator;
import java.util.List;

/** The rows of a reference list that are most like one value, the best first. */
record Ranking(List<Row> rows) {
  static final Comparator<Row> BEST_FIRST =
      Comparator.comparingDouble(Row::similarity)
          .thenComparing(Row::identical)
          .reversed()
          .thenComparingLong(Row::address);

  /** The {@link #evidence} of a value that has the name of just one row. */
  static final int CERTAIN = 100;

  /** Names with less in common are never matched, however unlike the others are. */
  private static final double MIN_SIMILARITY = 0.45;

  /** Two rows whose similarities are closer than this are tied. */
  private static final double MIN_LEAD = 0.02;

  /**
   * @param identical whether the names are equal even in case and punctuation
   * @param excluded whether a number, a code or another field rules the row out
   */
  record Row(long address, double similarity, boolean identical, boolean excluded) {}

  /**
   * How far the best row stands out: its similarity less half the runner-up's, in hundredths. It is
   * 0 where no row may be taken.
   */
  int evidence() {
    if (rows.isEmpty() || rows.get(0).excluded || rows.get(0).similarity < MIN_SIMILARITY) {
      return 0;
    }
    Row best = rows.get(0);
    Row second = rows.size() > 1 ? rows.get(1) : new Row(RowAddress.NONE, 0, false, true);
    if (best.similarity == 1 && (second.similarity < 1 || (best.identical && !second.identical))) {
      return CERTAIN;
    }
    return best.similarity - second.similarity < MIN_LEAD
        ? 0
        : (int) ((CERTAIN - 1) * (best.similarity - second.similarity / 2));
  }
}
