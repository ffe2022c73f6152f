package dev.irefine.analysis.convert;

import java.util.Locale;

/** Which part comes first in a date of three numbers, such as 03/04/21. */
public enum FieldOrder {
  DAY,
  MONTH,
  YEAR;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String option() {
    return "--" + word() + "-first";
  }
}
