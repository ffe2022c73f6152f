package dev.irefine.analysis.convert;

import dev.irefine.expressions.grel.date.LooseDate;
import dev.irefine.expressions.grel.date.ParsedDate;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A time of day that has been cut out of a date's text.
 *
 * @param clock in a form that {@link LooseDate} reads, or empty if the text has no time
 * @param rest the text without it
 */
record WrittenTime(String clock, String rest) {
  private static final Pattern TIME =
      Pattern.compile(
          """
          (?:(?<=\\d)T|(?<![\\d:]))
          (?<hour>\\d\\d?) (?: [:h](?<minute>\\d\\d) (?::(?<second>\\d\\d(?:[.,]\\d++)?))?
                             | (?=\\ ?(?i:[ap]\\.?m)\\b) )
          (?:\\ ?(?<half>(?i:[ap]))\\.?(?i:m)\\b\\.?)?
          (?:\\ ?(?<zone>Z|UTC?|[A-Z]{2,3}T|MES?Z)(?![A-Za-z]))?
          (?:\\ ?(?<sign>[-+])(?<hours>\\d\\d?)(?::?(?<minutes>\\d\\d))?(?![\\d:]))?
          """,
          Pattern.COMMENTS);

  /** Null if the time is doubtful, as when 10:00-12:00 could be a span or have a time zone. */
  static @Nullable WrittenTime cut(String text) {
    Matcher time = TIME.matcher(text);
    if (!StringUtils.containsAny(text, ':', 'h', 'm', 'M') || !time.find()) {
      return new WrittenTime("", text);
    }
    String zone = part(time, "zone", "");
    if (time.group("sign") != null) {
      boolean mayBeSpan =
          time.group("sign").equals("-")
              && zone.isEmpty()
              && time.group("second") == null
              && !time.group().startsWith("T");
      if (mayBeSpan || !zone.matches("|UTC?|GMT")) {
        return null;
      }
      zone =
          time.group("sign")
              + StringUtils.leftPad(time.group("hours"), 2, '0')
              + ":"
              + part(time, "minutes", "00");
    }
    String clock =
        String.join(":", time.group("hour"), part(time, "minute", "00"), part(time, "second", "00"))
                .replace(',', '.')
            + (time.group("half") == null ? "" : " " + time.group("half") + "m")
            + (zone.isEmpty() ? "" : " " + zone);
    return new WrittenTime(
        clock, text.substring(0, time.start()) + " " + text.substring(time.end()));
  }

  /** The moment in UTC, or null if there is no such time. A day with no time starts at midnight. */
  @Nullable OffsetDateTime on(LocalDate day) {
    if (clock.isEmpty()) {
      return day.atStartOfDay().atOffset(ZoneOffset.UTC);
    }
    ParsedDate moment =
        LooseDate.read(day + " " + clock, /* monthFirst= */ true, /* lenient= */ false);
    return moment == null ? null : moment.date();
  }

  private static String part(Matcher time, String name, String absent) {
    return Objects.requireNonNullElse(time.group(name), absent);
  }
}
