package dev.irefine.expressions.grel.date;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Assigns the words of a date to day, month and year. Each number takes the first free part that it
 * fits, in the preferred order. It is reassigned if a later word can only be that part.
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

  private final boolean lenient;
  private boolean monthFirst;
  private int count;
  private @Nullable Part day;
  private @Nullable Part month;
  private @Nullable Part year;
  private @Nullable DayOfWeek weekday;

  DayParts(boolean monthFirst, boolean lenient) {
    this.lenient = lenient;
    this.monthFirst = monthFirst;
  }

  /**
   * Takes the next word. False if it is neither a weekday nor a part that can still be assigned.
   */
  boolean accept(String word) {
    int number = number(word);
    if (number >= 0) {
      // Nobody writes the year, then the day, then the month.
      monthFirst |= count == 0 && word.length() == 4;
      return (number > 0 || count == 2) && place(new Part(number, count++, word.length()));
    } else if (Character.isDigit(word.charAt(0))) {
      if (word.length() > 4) {
        return false;
      }
      Matcher ordinal = ORDINAL.matcher(word);
      return ordinal.matches() && setDay(new Part(Integer.parseInt(ordinal.group(1)), count++, 0));
    }
    for (Month named : MONTHS) {
      if (lenient
          ? word.regionMatches(true, 0, named.name(), 0, ABBREVIATION)
          : abbreviates(withoutDot(word), named.name())) {
        return setMonth(new Part(named.getValue(), count++, 0));
      }
    }
    for (DayOfWeek named : DayOfWeek.values()) {
      if (abbreviates(word, named.name())) {
        weekday = named;
        return true;
      }
    }
    return false;
  }

  /** The date, or null if there is no such day. If lenient, 30 February rolls into March. */
  @Nullable LocalDate toDate() {
    if (day == null || month == null || year == null || day.value == 0) {
      return null;
    }
    boolean inFull = year.digits == 4 || year.value >= 100;
    int century = inFull ? 0 : year.value < PIVOT ? 2000 : 1900;
    LocalDate date = LocalDate.of(century + year.value, month.value, 1).plusDays(day.value - 1L);
    boolean exists =
        date.getYear() > 0
            && date.getDayOfMonth() == day.value
            && (weekday == null || weekday == date.getDayOfWeek());
    return lenient || (exists && isUsualLayout(day, month, year)) ? date : null;
  }

  OrderEvidence evidence() {
    if (day == null || month == null || year == null || !areNumbers(day, month)) {
      return OrderEvidence.NONE;
    } else if (year.position == 0 || day.value == month.value) {
      return OrderEvidence.NONE;
    } else if (day.value <= 12) {
      return OrderEvidence.EITHER;
    } else if (month.position < day.position) {
      return OrderEvidence.MONTH_FIRST;
    }
    return fits(year, Month.of(month.value).maxLength())
        ? OrderEvidence.DAY_OR_YEAR_FIRST
        : OrderEvidence.DAY_FIRST;
  }

  /**
   * Any other order means that a part was out of range, as when 32/01/21 is taken to be in 2032.
   */
  private static boolean isUsualLayout(Part day, Part month, Part year) {
    if (year.position == 2) {
      return year.digits == 2 || year.digits == 4;
    }
    return year.digits == 4
        && (!areNumbers(day, month) || (year.position == 0 && month.position == 1));
  }

  private static boolean areNumbers(Part day, Part month) {
    return day.digits > 0 && month.digits > 0;
  }

  private static boolean abbreviates(String word, String name) {
    return word.length() >= ABBREVIATION && word.regionMatches(true, 0, name, 0, word.length());
  }

  private static String withoutDot(String word) {
    return word.endsWith(".") ? word.substring(0, word.length() - 1) : word;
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
