package dev.irefine.grid.grel.date;

import dev.irefine.grid.grel.date.LooseDate.Guess;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sorts words into day, month and year. Each number takes the first free part that it fits, in the
 * order asked for, and moves aside if a later word can be nothing but that part.
 */
final class DayParts {
  private static final Pattern ORDINAL =
      Pattern.compile("([1-9]|[012][0-9]|3[01])(?:st|nd|rd|th)", Pattern.CASE_INSENSITIVE);
  private static final List<Month> MONTHS = List.of(Month.values());
  private static final int ABBREVIATION = 3;

  /** Two-digit years from this one on are in the 1900s. */
  private static final int PIVOT = 50;

  /**
   * @param position how many parts came before it
   * @param digits how many it was written with, or 0 for a month's name or an ordinal
   */
  private record Part(int value, int position, int digits) {}

  private boolean monthFirst;
  private int count;
  private @Nullable Part day;
  private @Nullable Part month;
  private @Nullable Part year;

  DayParts(boolean monthFirst) {
    this.monthFirst = monthFirst;
  }

  /** Whether the word is a part that there is room for, or a weekday. */
  boolean accept(String word) {
    int number = number(word);
    if (number >= 0) {
      // Nobody writes the year, then the day, then the month.
      monthFirst |= count == 0 && word.length() == 4;
      return (number > 0 || count == 2) && place(new Part(number, count++, word.length()));
    } else if (Character.isDigit(word.charAt(0))) {
      Matcher ordinal = ORDINAL.matcher(word);
      return ordinal.matches() && setDay(new Part(Integer.parseInt(ordinal.group(1)), count++, 0));
    }
    for (Month named : MONTHS) {
      if (word.regionMatches(true, 0, named.name(), 0, ABBREVIATION)) {
        return setMonth(new Part(named.getValue(), count++, 0));
      }
    }
    return word.length() >= ABBREVIATION
        && Arrays.stream(DayOfWeek.values())
            .anyMatch(weekday -> word.regionMatches(true, 0, weekday.name(), 0, word.length()));
  }

  /** The date, or null if a part is missing. As in OpenRefine, 30 February rolls into March. */
  @Nullable LocalDate toDate() {
    if (day == null || month == null || year == null || day.value == 0) {
      return null;
    }
    boolean inFull = year.digits == 4 || year.value >= 100;
    int century = inFull ? 0 : year.value < PIVOT ? 2000 : 1900;
    return LocalDate.of(century + year.value, month.value, 1).plusDays(day.value - 1L);
  }

  Guess guess() {
    if (day == null || month == null || year == null || day.digits == 0 || month.digits == 0) {
      return Guess.NONE;
    } else if ((month.position < day.position) != monthFirst) {
      return Guess.SWAPPED;
    }
    boolean obvious = year.position == 0 || day.value > 12 || day.value == month.value;
    return obvious ? Guess.NONE : Guess.ASSUMED;
  }

  private boolean place(Part part) {
    boolean fitsMonth = month == null && fits(part, 12);
    boolean fitsDay = day == null && fits(part, 31);
    if (fitsMonth && (monthFirst || !fitsDay)) {
      month = part;
    } else if (fitsDay) {
      day = part;
    } else if (year == null) {
      year = part;
    } else {
      Part displaced = year;
      year = part;
      return part.value > 31 && fits(displaced, 31) && setDay(displaced);
    }
    return true;
  }

  private boolean setDay(Part part) {
    Part displaced = day;
    day = part;
    return displaced == null || (displaced.digits > 0 && place(displaced));
  }

  private boolean setMonth(Part part) {
    Part displaced = month;
    month = part;
    return displaced == null || (displaced.digits > 0 && place(displaced));
  }

  private static boolean fits(Part part, int most) {
    return part.value >= 1 && part.value <= most && part.digits < 4;
  }

  /** The value of up to four digits, or -1 for any other word. */
  private static int number(String word) {
    int value = 0;
    for (int i = 0; i < word.length(); i++) {
      int digit = Character.digit(word.charAt(i), 10);
      if (digit < 0 || i == 4) {
        return -1;
      }
      value = value * 10 + digit;
    }
    return value;
  }
}
