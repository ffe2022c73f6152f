package dev.irefine.formats.excel;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/**
 * Excel's two date systems. A workbook stores a date as the number of days since the system's
 * epoch.
 */
enum DateSystem {
  OF_1900("1899-12-30T00:00"),
  /** Excel for the Mac used it until 2011. */
  OF_1904("1904-01-01T00:00");

  private static final double DAY_MILLIS = Duration.ofDays(1).toMillis();

  /**
   * The day number of 29 February 1900. Excel counts that day although it never existed, so earlier
   * dates are off by one.
   */
  private static final int FALSE_LEAP_DAY = 60;

  private final LocalDateTime zero;
  private final double firstDay;
  private final double lastDay;

  DateSystem(String zero) {
    this.zero = LocalDateTime.parse(zero);
    this.firstDay = Duration.between(this.zero, LocalDateTime.of(1, 1, 1, 0, 0)).toDays();
    this.lastDay = Duration.between(this.zero, LocalDateTime.of(10_000, 1, 1, 0, 0)).toDays();
  }

  /**
   * Converts days to a duration. It rounds to milliseconds, since finer digits are floating-point
   * noise.
   */
  static Duration duration(double days) {
    return Duration.ofMillis(Math.round(days * DAY_MILLIS));
  }

  /** Whether this day number falls in the years 1 to 9999. */
  boolean isInRange(double days) {
    return days >= firstDay && days < lastDay;
  }

  /**
   * The date at this time after the epoch. It is text for 29 February 1900, which is not a real
   * date.
   */
  Object after(Duration time) {
    boolean early = this == OF_1900 && !time.isNegative() && time.toDays() <= FALSE_LEAP_DAY;
    if (early && time.toDays() == FALSE_LEAP_DAY) {
      return "1900-02-29";
    }
    return zero.plus(time).plusDays(early ? 1 : 0).atOffset(ZoneOffset.UTC);
  }

  /** The inverse of {@link #after}, from March 1900 on. */
  double daysTo(LocalDateTime date) {
    return Duration.between(zero, date).toMillis() / DAY_MILLIS;
  }
}
