package dev.irefine.engine.group;

import java.util.Locale;

/**
 * The ways to make one value of a group's cells. Each skips blanks, and a tie goes to the first.
 */
public enum AggregateFunction {
  COUNT,
  SUM,
  MEAN,
  MEDIAN,
  MIN,
  MAX,
  /** The number of different values. */
  DISTINCT,
  COMMONEST,
  LONGEST,
  FIRST,
  LAST,
  /** The labels in row order, with a separator between them. */
  JOIN;

  /** Its name in magics, JSON and column names. */
  public String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether it gives 0 for a group with no values. The others give null. */
  boolean counts() {
    return this == COUNT || this == DISTINCT;
  }
}
