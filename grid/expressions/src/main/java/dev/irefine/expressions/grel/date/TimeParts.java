package dev.irefine.expressions.grel.date;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects a clock time, am or pm, and a time zone from words in any order. */
final class TimeParts {
  private static final Pattern CLOCK =
      Pattern.compile(
          "([01]?\\d|2[0-3]):([0-5]?\\d)(?::([0-5]?\\d)(?:[.:](\\d+))?)?([ap]m)?",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern OFFSET = Pattern.compile("[-+](?:0\\d|1[0-7]):[0-5]\\d");
  private static final PlainLayout MINUTE = requireNonNull(PlainLayout.of("H:mm"));
  private static final PlainLayout SECOND = requireNonNull(PlainLayout.of("H:mm:ss"));
  private static final int NOON = 12;

  private final boolean lenient;
  private @Nullable LocalTime clock;
  private @Nullable String half;
  private ZoneId zone = ZoneOffset.UTC;

  TimeParts(boolean lenient) {
    this.lenient = lenient;
  }

  boolean hasClock() {
    return clock != null;
  }

  /** Whether the word is one of these parts. */
  boolean accept(String word) {
    OffsetDateTime plain = clock != null ? null : (word.length() <= 5 ? MINUTE : SECOND).read(word);
    if (plain != null) {
      clock = plain.toLocalTime();
      return true;
    }
    Matcher time = CLOCK.matcher(word);
    if (clock == null && time.matches()) {
      int second = time.group(3) == null ? 0 : Integer.parseInt(time.group(3));
      clock =
          LocalTime.of(
              Integer.parseInt(time.group(1)),
              Integer.parseInt(time.group(2)),
              second,
              IsoDates.nanos(time.group(4)));
      half = time.group(5) == null ? half : time.group(5);
    } else if (word.equalsIgnoreCase("am") || word.equalsIgnoreCase("pm")) {
      half = word;
    } else if (clock != null && OFFSET.matcher(word).matches()) {
      zone = ZoneOffset.of(word);
    } else if (!word.equalsIgnoreCase("GMT")) {
      ZoneId named = lenient ? Zones.lenientZone(word) : Zones.offset(word);
      zone = named == null ? zone : named;
      return named != null;
    }
    return true;
  }

  /** The moment in UTC, or null for a time such as 13:30 pm. Without a clock it is midnight. */
  @Nullable OffsetDateTime on(LocalDate date) {
    if (clock == null) {
      return date.atStartOfDay().atOffset(ZoneOffset.UTC);
    }
    int hour = clock.getHour();
    if (hour > NOON && (lenient ? "pm".equalsIgnoreCase(half) : half != null)) {
      return null;
    } else if (half != null && hour <= NOON) {
      hour = hour % NOON + (half.equalsIgnoreCase("pm") ? NOON : 0);
    }
    return date.atTime(clock.withHour(hour))
        .atZone(zone)
        .toOffsetDateTime()
        .withOffsetSameInstant(ZoneOffset.UTC);
  }
}
