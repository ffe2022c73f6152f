package dev.irefine.formats.sheet;

import dev.irefine.model.text.Numbers;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.function.Function;

/** Parses a spreadsheet's values into cells, in the same way for every file format. */
public final class SheetValues {
  private static final double EXACT_WHOLE = 0x1p53;

  private SheetValues() {}

  /**
   * Parses a value as its declared type. If that fails, as for the number {@code 1,5}, returns the
   * text.
   */
  public static Object orText(String written, Function<String, Object> type) {
    try {
      return type.apply(written);
    } catch (NumberFormatException | DateTimeException | ArithmeticException odd) {
      return written;
    }
  }

  public static Object bool(String written) {
    return switch (written.strip().toLowerCase(Locale.ROOT)) {
      case "1", "true" -> true;
      case "0", "false" -> false;
      default -> written;
    };
  }

  /** Parses a number. A 64-bit integer keeps all its digits, since data tools write such values. */
  public static Number number(String text) {
    Number number = Numbers.parse(text.strip());
    if (number == null) {
      throw new NumberFormatException("a number is written \"" + text + "\"");
    }
    return number instanceof Long ? number : number(number.doubleValue());
  }

  /** Converts a whole number to a long, since a spreadsheet stores every number as a double. */
  public static Number number(double number) {
    if (number == Math.rint(number) && Math.abs(number) <= EXACT_WHOLE) {
      return (long) number;
    }
    return number;
  }

  /** Parses ISO 8601. A time without a zone, as is usual in a spreadsheet, is read as UTC. */
  public static OffsetDateTime date(String text) {
    if (!text.contains("T")) {
      return LocalDate.parse(text, DateTimeFormatter.ISO_DATE)
          .atStartOfDay()
          .atOffset(ZoneOffset.UTC);
    }
    TemporalAccessor date =
        DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
    return date instanceof OffsetDateTime zoned
        ? zoned.withOffsetSameInstant(ZoneOffset.UTC)
        : LocalDateTime.from(date).atOffset(ZoneOffset.UTC);
  }

  /** Formats a time of day or a duration, as in {@code 09:30:00} or {@code 37:15:00.250}. */
  public static String formatTime(Duration time) {
    Duration length = time.abs().plusNanos(500_000);
    String whole =
        String.format(
            Locale.ROOT,
            "%s%02d:%02d:%02d",
            time.isNegative() ? "-" : "",
            length.toHours(),
            length.toMinutesPart(),
            length.toSecondsPart());
    return length.toMillisPart() == 0
        ? whole
        : String.format(Locale.ROOT, "%s.%03d", whole, length.toMillisPart());
  }
}
