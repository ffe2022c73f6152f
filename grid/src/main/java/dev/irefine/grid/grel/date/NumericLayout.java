package dev.irefine.grid.grel.date;

import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for patterns of numbers and separators, such as {@code dd/MM/yyyy HH:mm}. It reads
 * only text that fits exactly and is in range, and leaves the rest to the general reader.
 */
final class NumericLayout {
  private static final String FIELDS = "yMdHms";
  private static final int[] WIDTHS = {4, 2, 2, 2, 2, 2};
  private static final Pattern PART = Pattern.compile("(yyyy|MM?|dd?|HH?|mm?|ss?)([-/.: ]|'T'|$)");

  /** For each part, its position in {@link #FIELDS}. */
  private final int[] fields;

  /** The character between each two parts. */
  private final String separators;

  private NumericLayout(int[] fields, String separators) {
    this.fields = fields;
    this.separators = separators;
  }

  /** The layout of {@code pattern}, or null if it has another shape. */
  static @Nullable NumericLayout of(String pattern) {
    var fields = IntStream.builder();
    var separators = new StringBuilder();
    Matcher part = PART.matcher(pattern);
    for (int at = 0; at < pattern.length(); at = part.end()) {
      if (!part.region(at, pattern.length()).lookingAt()) {
        return null;
      }
      fields.add(FIELDS.indexOf(pattern.charAt(at)));
      separators.append(part.group(2).replace("'", ""));
    }
    int[] order = fields.build().toArray();
    return order.length == separators.length() + 1
        ? new NumericLayout(order, separators.toString())
        : null;
  }

  @Nullable OffsetDateTime read(String text) {
    int[] values = {1970, 1, 1, 0, 0, 0};
    int at = 0;
    for (int part = 0; part < fields.length; part++) {
      if (part > 0 && (at == text.length() || text.charAt(at++) != separators.charAt(part - 1))) {
        return null;
      }
      int start = at;
      int value = 0;
      int limit = Math.min(text.length(), start + WIDTHS[fields[part]]);
      for (; at < limit && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
        value = value * 10 + (text.charAt(at) - '0');
      }
      if (at == start) {
        return null;
      }
      values[fields[part]] = value;
    }
    return at == text.length() ? toDate(values) : null;
  }

  /** The date of year, month, day, hour, minute and second, or null if one is out of range. */
  static @Nullable OffsetDateTime toDate(int... values) {
    int year = values[0];
    int month = values[1];
    int day = values[2];
    if (year < 1 || month < 1 || month > 12 || values[3] > 23 || values[4] > 59 || values[5] > 59) {
      return null;
    } else if (day < 1 || day > Month.of(month).length(Year.isLeap(year))) {
      return null;
    }
    return OffsetDateTime.of(year, month, day, values[3], values[4], values[5], 0, ZoneOffset.UTC);
  }
}
