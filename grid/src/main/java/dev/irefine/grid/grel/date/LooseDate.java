package dev.irefine.grid.grel.date;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/**
 * A date read without a format, such as {@code 3/4/2015 2:30 pm} or {@code Wed, 4th Mar 15}.
 *
 * @param guess how the day was told from the month
 */
public record LooseDate(OffsetDateTime date, Guess guess) {
  public enum Guess {
    /** Names, a leading year or the numbers themselves left no doubt. */
    NONE,
    /** It reads either way, and was read in the order asked for. */
    ASSUMED,
    /** It could be read only against the order asked for. */
    SWAPPED
  }

  /**
   * The date in UTC, or null unless the text is a day, a month and a year with an optional time.
   */
  public static @Nullable LooseDate read(String text, boolean monthFirst) {
    var day = new DayParts(monthFirst);
    var time = new TimeParts();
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
    return moment == null ? null : new LooseDate(moment, day.guess());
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
