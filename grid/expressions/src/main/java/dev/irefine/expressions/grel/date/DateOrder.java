package dev.irefine.expressions.grel.date;

/** How to read the day and the month of a date such as 03/04/2021. */
public enum DateOrder {
  MONTH_FIRST,
  DAY_FIRST,
  /** Only a date that shows its own order can be read. */
  UNKNOWN,
  /** The column has both orders, so no date can be read to which the order matters. */
  MIXED,
  /** Each date is read in whichever order fits it, the month first if both do. */
  ANY
}
