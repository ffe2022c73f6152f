package dev.irefine.grid.grel.date;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** ISO 8601, from a year alone to a time with an offset. */
public final class IsoDates {
  private static final Pattern ISO =
      Pattern.compile(
          "(\\d{4})(?:-(\\d\\d)(?:-(\\d\\d)(?:T(\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.(\\d{1,9}))?)?)?)?)?"
              + "(Z|[-+](?:0\\d|1[0-7]):[0-5]\\d)?");

  private IsoDates() {}

  /** The date, with the offset that it was written with, or null. */
  public static @Nullable OffsetDateTime read(String text) {
    Matcher iso = ISO.matcher(text.trim());
    if (!iso.matches()) {
      return null;
    }
    int[] values = {0, 1, 1, 0, 0, 0};
    for (int i = 0; i < values.length && iso.group(i + 1) != null; i++) {
      values[i] = Integer.parseInt(iso.group(i + 1));
    }
    OffsetDateTime date = NumericLayout.toDate(values);
    if (date != null && iso.group(7) != null) {
      date = date.withNano(Integer.parseInt((iso.group(7) + "00000000").substring(0, 9)));
    }
    return date == null || iso.group(8) == null
        ? date
        : date.withOffsetSameLocal(ZoneOffset.of(iso.group(8)));
  }
}
