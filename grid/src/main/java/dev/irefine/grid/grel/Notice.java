package dev.irefine.grid.grel;

/** A guess that a function made, which the user should hear of. */
public enum Notice {
  /** A date such as 04/05/2021, which reads either way, was read by the default order. */
  DAY_AND_MONTH_ASSUMED,
  /** A date such as 25/05/2021 could be read only against the default order. */
  DAY_AND_MONTH_SWAPPED
}
