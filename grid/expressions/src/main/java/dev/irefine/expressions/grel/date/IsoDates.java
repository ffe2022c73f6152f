package dev.irefine.expressions.grel.date;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * ISO 8601: a year, a month, a day, a day with a time, or a time alone, which falls on 1970-01-01.
 */
public final class IsoDates {
  private static final String OFFSET = "(?<offset>Z|[-+](?:0\\d|1[0-7])(?::[0-5]\\d)?)?";
  private static final Pattern DAY =
      Pattern.compile("(\\d{4})(?:-(\\d\\d)(?:-(\\d\\d))?)?(?:Z|[-+]\\d\\d:\\d\\d)?");
  private static final Pattern COMPACT_DAY = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)");
  private static final Pattern MOMENT =
      Pattern.compile(
          "(?:(\\d{4})-(\\d\\d)-(\\d\\d)T|(?=\\d\\d:\\d\\d:))(\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.(?<fraction>\\d+))?)?"
              + OFFSET,
          Pattern.CASE_INSENSITIVE);

  private static final PlainLayout UTC_SECOND =
      Objects.requireNonNull(PlainLayout.of("yyyy-MM-dd'T'HH:mm:ss"));
  private static final int UTC_SECOND_LENGTH = 19;

  private IsoDates() {}

  /** The date, or null. A time keeps the offset that it was written with. */
  public static @Nullable OffsetDateTime read(String input) {
    String text = input.trim();
    if (text.isEmpty() || !Character.isDigit(text.charAt(0))) {
      return null;
    }
    int end = text.length() - (text.endsWith("Z") ? 1 : 0);
    OffsetDateTime plain =
        end == UTC_SECOND_LENGTH ? UTC_SECOND.read(text.substring(0, end)) : null;
    if (plain != null) {
      return plain;
    }
    Matcher iso = MOMENT.matcher(text);
    if (iso.matches()) {
      return moment(iso);
    }
    boolean isDay = iso.usePattern(DAY).matches() || iso.usePattern(COMPACT_DAY).matches();
    return isDay ? PlainLayout.toDate(fields(iso)) : null;
  }

  /** Whether text that {@link #read} takes is a time alone, which it puts on 1 January 1970. */
  public static boolean isTimeOfDay(String text) {
    return text.trim().startsWith(":", 2);
  }

  /** The nanoseconds that digits after a decimal point stand for. */
  static int nanos(@Nullable String fraction) {
    return fraction == null ? 0 : Integer.parseInt((fraction + "00000000").substring(0, 9));
  }

  private static @Nullable OffsetDateTime moment(Matcher iso) {
    int[] fields = fields(iso);
    boolean endOfDay = fields[3] == 24 && fields[4] == 0 && fields[5] == 0;
    if (endOfDay) {
      fields[3] = 0;
    }
    OffsetDateTime date = PlainLayout.toDate(fields);
    if (date == null) {
      return null;
    }
    String offset = Objects.requireNonNullElse(iso.group("offset"), "Z");
    return date.plusDays(endOfDay ? 1 : 0)
        .withNano(nanos(iso.group("fraction")))
        .withOffsetSameLocal(ZoneOffset.of(offset.toUpperCase(Locale.ROOT)));
  }

  private static int[] fields(Matcher iso) {
    int[] fields = {1970, 1, 1, 0, 0, 0};
    for (int i = 0; i < Math.min(fields.length, iso.groupCount()); i++) {
      if (iso.group(i + 1) != null) {
        fields[i] = Integer.parseInt(iso.group(i + 1));
      }
    }
    return fields;
  }
}
