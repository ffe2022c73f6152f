package dev.irefine.expressions.grel.date;

import java.time.Month;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for plain patterns, such as {@code dd/MM/yyyy HH:mm} and {@code MMM d, yyyy} in
 * English. It reads only text that fits exactly and is in range, and leaves the rest to the general
 * reader.
 */
final class PlainLayout {
  private static final String FIELDS = "yMdHms";
  private static final int[] WIDTHS = {4, 2, 2, 2, 2, 2};
  private static final int ABBREVIATION = 3;
  private static final List<Month> MONTHS = List.of(Month.values());
  private static final Pattern PART =
      Pattern.compile(
          "(yyyy(?!y)|M{1,4}+(?!M)|dd?+(?!d)|HH?+(?!H)|mm?+(?!m)|ss?+(?!s))(, |[-/.: ]|'T'|)");

  /**
   * @param field its position in {@link #FIELDS}
   * @param leastDigits 0 for a month's name
   * @param separator what follows it
   */
  private record Part(int field, int leastDigits, String separator) {}

  private final List<Part> parts;

  private PlainLayout(List<Part> parts) {
    this.parts = parts;
  }

  /** The layout of {@code pattern}, or null if it has another shape. */
  static @Nullable PlainLayout of(String pattern) {
    var parts = new ArrayList<Part>();
    Matcher part = PART.matcher(pattern);
    boolean touchesPrevious = false;
    for (int at = 0; at < pattern.length(); at = part.end()) {
      if (!part.region(at, pattern.length()).lookingAt()) {
        return null;
      }
      int field = FIELDS.indexOf(pattern.charAt(at));
      boolean touchesNext = part.group(2).isEmpty() && part.end() < pattern.length();
      // Fields with no separator between them can be told apart only by their widths.
      boolean fullWidth = touchesPrevious || touchesNext;
      if (fullWidth && part.group(1).length() != WIDTHS[field]) {
        return null;
      }
      int leastDigits = part.group(1).startsWith("MMM") ? 0 : fullWidth ? WIDTHS[field] : 1;
      parts.add(new Part(field, leastDigits, part.group(2).replace("'", "")));
      touchesPrevious = touchesNext;
    }
    return parts.isEmpty() ? null : new PlainLayout(parts);
  }

  @Nullable OffsetDateTime read(String text) {
    int[] values = {1970, 1, 1, 0, 0, 0};
    int at = 0;
    for (Part part : parts) {
      at = part.leastDigits == 0 ? readMonth(text, at, values) : readDigits(text, at, part, values);
      if (at < 0 || !text.startsWith(part.separator, at)) {
        return null;
      }
      at += part.separator.length();
    }
    return at == text.length() ? toDate(values) : null;
  }

  /** Stores the value and returns where it ends, or -1 if there is none. */
  private static int readDigits(String text, int start, Part part, int[] values) {
    int at = start;
    int value = 0;
    int limit = Math.min(text.length(), start + WIDTHS[part.field]);
    for (; at < limit && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
      value = value * 10 + (text.charAt(at) - '0');
    }
    values[part.field] = value;
    return at - start < part.leastDigits ? -1 : at;
  }

  private static int readMonth(String text, int start, int[] values) {
    for (Month month : MONTHS) {
      String name = month.name();
      if (text.regionMatches(true, start, name, 0, ABBREVIATION)) {
        values[1] = month.getValue();
        boolean inFull = text.regionMatches(true, start, name, 0, name.length());
        return start + (inFull ? name.length() : ABBREVIATION);
      }
    }
    return -1;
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
