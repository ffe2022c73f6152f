package dev.irefine.expressions.grel.date;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/** Reads a date without a format, such as {@code 3/4/2015 2:30 pm} or {@code Wed, 4th Mar 15}. */
public final class LooseDate {
  private static final PlainLayout DAY = requireNonNull(PlainLayout.of("yyyy-MM-dd"));
  private static final PlainLayout SECOND = requireNonNull(PlainLayout.of("yyyy-MM-dd HH:mm:ss"));

  private LooseDate() {}

  /**
   * The date, or null unless the text is a day, a month and a year with an optional time.
   *
   * @param monthFirst the order to prefer. The result's evidence shows whether it could be kept
   * @param lenient whether to accept a date that does not exist, as OpenRefine accepts 30 February
   */
  public static @Nullable ParsedDate read(String text, boolean monthFirst, boolean lenient) {
    if (lenient || text.indexOf('-') != 4) {
      return readWords(text, monthFirst, lenient);
    }
    boolean hasT = text.startsWith("T", 10);
    OffsetDateTime iso =
        hasT ? IsoDates.read(text) : (text.length() <= 10 ? DAY : SECOND).read(text);
    return iso == null
        ? readWords(text, monthFirst, lenient)
        : new ParsedDate(iso, OrderEvidence.NONE);
  }

  private static @Nullable ParsedDate readWords(String text, boolean monthFirst, boolean lenient) {
    var day = new DayParts(monthFirst, lenient);
    var time = new TimeParts(lenient);
    for (int start = 0; start < text.length(); ) {
      int end = start + 1;
      while (end < text.length() && !isSeparator(text.charAt(end))) {
        end++;
      }
      String word = text.substring(start, end);
      if (!day.accept(word) && !time.accept(word)) {
        return null;
      }
      start = nextWord(text, end, time.hasClock());
    }
    LocalDate date = day.toDate();
    OffsetDateTime moment = date == null ? null : time.on(date);
    return moment == null ? null : new ParsedDate(moment, day.evidence());
  }

  /** A hyphen separates only when it stands alone before the time. Otherwise it is a sign. */
  private static int nextWord(String text, int from, boolean afterClock) {
    int start = from;
    if (text.startsWith("-", start) && !(afterClock && text.startsWith(":", start + 3))) {
      return start + 1;
    }
    while (start < text.length() && text.charAt(start) != '-' && isSeparator(text.charAt(start))) {
      start++;
    }
    return start;
  }

  private static boolean isSeparator(char c) {
    return c == '/' || c == '-' || c == ',' || Character.isWhitespace(c);
  }
}
