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
 * The calendar that a file counts its days in. Parquet's is Gregorian throughout. Spark 2, and
 * later ones in their legacy mode, count Julian days before October 1582, and say so in the footer.
 *
 * @param zone the writer's, whose clock a legacy timestamp keeps
 */
record Calendars(boolean hasLegacyDates, boolean hasLegacyInt96, ZoneId zone) {
  private static final String SPARK = "org.apache.spark.";

  /** From then on, old and new agree on the calendar and on every zone. */
  private static final Instant AGREEMENT = Instant.parse("1900-01-01T00:00:00Z");

  static Calendars of(Map<String, String> footer) {
    String version = footer.getOrDefault(SPARK + "version", "");
    return new Calendars(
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

  /** The instant with the same day and clock. A leap day that only Julian years have is 1 March. */
  private static Instant rebase(Instant stored, ZoneId zone) {
    if (!stored.isBefore(AGREEMENT)) {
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
