package dev.irefine.grid.grel;

/** A guess that a function made, which the user should hear of. */
public enum Notice {
  /** A date such as 04/05/2021, which reads either way, was read by the default order. */
  DAY_AND_MONTH_ASSUMED,
  /** A date such as 25/05/2021 could be read only against the default order. */
  DAY_AND_MONTH_SWAPPED,
  /** A date could be read only against the order that the call gave. */
  DAY_AND_MONTH_OVERRULED,
  /** A format gave a year before 100, as {@code yyyy} does with the 24 of 1/3/24. */
  EARLY_YEAR
}
