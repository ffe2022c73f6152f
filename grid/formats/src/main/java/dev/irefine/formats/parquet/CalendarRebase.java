package dev.irefine.formats.parquet;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Map;
import java.util.TimeZone;

/**
 * Converts dates that Spark wrote in its legacy calendar. Parquet uses the Gregorian calendar for
 * all dates. Spark 2, and later versions in legacy mode, use the Julian calendar before October
 * 1582, and record that in the footer.
 *
 * @param zone the writer's time zone, in which legacy timestamps are converted
 */
record CalendarRebase(boolean hasLegacyDates, boolean hasLegacyInt96, ZoneId zone) {
  private static final String SPARK = "org.apache.spark.";

  /** From this instant on, both calendars and all time zone rules agree. */
  private static final Instant REBASE_BEFORE = Instant.parse("1900-01-01T00:00:00Z");

  static CalendarRebase of(Map<String, String> footer) {
    String version = footer.getOrDefault(SPARK + "version", "");
    return new CalendarRebase(
        footer.containsKey(SPARK + "legacyDateTime") || version.matches("[12]\\..*"),
        footer.containsKey(SPARK + "legacyINT96") || version.matches("(?:[12]|3\\.0)\\..*"),
        ZoneId.of(footer.getOrDefault(SPARK + "timeZone", "UTC"), ZoneId.SHORT_IDS));
  }

  Instant date(long days) {
    Instant stored = LocalDate.ofEpochDay(days).atStartOfDay().toInstant(ZoneOffset.UTC);
    return hasLegacyDates ? rebase(stored, ZoneOffset.UTC) : stored;
  }

  Instant timestamp(Instant stored) {
    return hasLegacyDates ? rebase(stored, zone) : stored;
  }

  Instant int96(Instant stored) {
    return hasLegacyInt96 ? rebase(stored, zone) : stored;
  }

  /**
   * The Gregorian instant with the same date and time of day. A Julian-only leap day becomes 1
   * March.
   */
  private static Instant rebase(Instant stored, ZoneId zone) {
    if (!stored.isBefore(REBASE_BEFORE)) {
      return stored;
    }
    var old = new GregorianCalendar(TimeZone.getTimeZone(zone));
    old.setTimeInMillis(stored.toEpochMilli());
    int year = old.get(Calendar.YEAR);
    return LocalDateTime.of(
            old.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
            old.get(Calendar.MONTH) + 1,
            1,
            old.get(Calendar.HOUR_OF_DAY),
            old.get(Calendar.MINUTE),
            old.get(Calendar.SECOND),
            stored.get(ChronoField.NANO_OF_SECOND))
        .plusDays(old.get(Calendar.DAY_OF_MONTH) - 1)
        .atZone(zone)
        .toInstant();
  }
}
