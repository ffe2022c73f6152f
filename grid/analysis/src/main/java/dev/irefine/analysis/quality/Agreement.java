package dev.irefine.analysis.quality;

import java.util.List;

/**
 * How often rows that share a key also share a value. It counts pairs of rows, so a sample gives an
 * unbiased estimate however small its groups are.
 *
 * @param within the probability that a row agrees with another row of its group
 * @param chance the probability that it agrees with another row of any group
 * @param comparisons the rows with a value in all groups, less one for each group
 * @param reach the rows of the groups that have any value, blank rows included
 */
public record Agreement(double within, double chance, int comparisons, int reach) {

  /**
   * Takes time in proportion to the rows in the groups.
   *
   * @param codes a code below {@code values} for each row, or {@link ColumnSample#BLANK}
   */
  static Agreement of(List<int[]> groups, int[] codes, int values) {
    var inGroup = new int[values];
    var inAll = new int[values];
    double agreeing = 0;
    long equalPairs = 0;
    int compared = 0;
    int comparisons = 0;
    int reach = 0;
    for (int[] group : groups) {
      int filled = 0;
      long pairs = 0;
      for (int row : group) {
        if (codes[row] != ColumnSample.BLANK) {
          filled++;
          pairs += inGroup[codes[row]]++;
        }
      }
      for (int row : group) {
        if (codes[row] != ColumnSample.BLANK) {
          inGroup[codes[row]] = 0;
          equalPairs += filled > 1 ? inAll[codes[row]]++ : 0;
        }
      }
      reach += filled > 0 ? group.length : 0;
      if (filled > 1) {
        agreeing += 2.0 * pairs / (filled - 1);
        compared += filled;
        comparisons += filled - 1;
      }
    }
    return compared == 0
        ? new Agreement(0, 1, 0, reach)
        : new Agreement(
            agreeing / compared, 2.0 * equalPairs / compared / (compared - 1), comparisons, reach);
  }

  /** The agreement beyond chance, like Fleiss' kappa: 0 for none, and 1 if it is perfect. */
  public double kappa() {
    return chance >= 1 ? 0 : (within - chance) / (1 - chance);
  }

  /** How many comparisons would be expected to fail if the key had no bearing on the value. */
  public double evidence() {
    return comparisons * (1 - chance);
  }
}
