package dev.irefine.expressions.grel.date;

/** What one date tells of the order of day and month in its column. */
public enum OrderEvidence {
  /** The order makes no difference to it, as with 4 May 2021, 2021-05-04 or 05/05/2021. */
  NONE,
  /** Such as 04/25/2021. */
  MONTH_FIRST,
  /** Such as 25/04/2021. */
  DAY_FIRST,
  /** Such as 25/04/21, which is 25 April 2021 or 21 April 2025. */
  DAY_OR_YEAR_FIRST,
  /** Such as 03/04/2021. */
  EITHER;

  /** Whether it cannot be read unless the order is known. */
  public boolean isAmbiguous() {
    return this == EITHER || this == DAY_OR_YEAR_FIRST;
  }

  /** Whether it cannot be read in this order. */
  public boolean rulesOut(DateOrder order) {
    return switch (order) {
      case MONTH_FIRST -> this == DAY_FIRST || this == DAY_OR_YEAR_FIRST;
      case DAY_FIRST -> this == MONTH_FIRST;
      case UNKNOWN -> isAmbiguous();
      case MIXED -> this != NONE;
      case ANY -> false;
    };
  }
}
