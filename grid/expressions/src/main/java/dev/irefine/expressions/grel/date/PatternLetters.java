package dev.irefine.expressions.grel.date;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Corrects the letters of a date pattern. Users write them as spreadsheets, SQL and JavaScript do,
 * but in Java YYYY is the week-based year, DD the day of the year and mm the minute.
 */
public final class PatternLetters {
  private static final Pattern TOKEN =
      Pattern.compile("([a-zA-Z])\\1*+|(?:'[^']*+'?|[^a-zA-Z'])++");
  private static final Pattern STRFTIME = Pattern.compile("%-?[a-zA-Z]");
  private static final String HOURS = "HhKk";
  private static final String DAYS_AND_YEARS = "dDyYu";

  private PatternLetters() {}

  /** The pattern that was meant, in Java's letters: {@code yyyy-MM-dd} for {@code YYYY-mm-DD}. */
  public static String intended(String pattern) {
    List<String> tokens = new ArrayList<>(tokens(pattern));
    // What the other letters mean depends on which of these are months and which minutes.
    for (String letters : List.of("M", "m", "YuDhS")) {
      for (int i = 0; i < tokens.size(); i++) {
        String token = tokens.get(i);
        if (letters.indexOf(token.charAt(0)) >= 0) {
          tokens.set(i, String.valueOf(intended(tokens, i)).repeat(token.length()));
        }
      }
    }
    return String.join("", tokens);
  }

  /** Whether it is written as for C's or Python's strftime, such as {@code %Y-%m-%d}. */
  public static boolean isStrftime(String pattern) {
    return STRFTIME.matcher(pattern).find();
  }

  /** The runs of one letter, and the literal text between them. */
  static List<String> tokens(String pattern) {
    return TOKEN.matcher(pattern).results().map(MatchResult::group).toList();
  }

  static boolean isField(String token) {
    char first = token.charAt(0);
    return first < 128 && Character.isLetter(first);
  }

  private static char intended(List<String> tokens, int at) {
    char letter = tokens.get(at).charAt(0);
    int width = tokens.get(at).length();
    return switch (letter) {
      case 'M' -> width <= 2 && isInClock(tokens, at) ? 'm' : letter;
      case 'm' ->
          width > 2 || (!isInClock(tokens, at) && has(tokens, DAYS_AND_YEARS) && !has(tokens, "ML"))
              ? 'M'
              : letter;
      case 'Y' -> has(tokens, "w") ? letter : 'y';
      case 'u' -> width == 4 ? 'y' : letter;
      case 'D' -> width <= 2 && has(tokens, "ML") && !has(tokens, "d") ? 'd' : letter;
      case 'h' -> has(tokens, "aB") || namesHalfOfDay(tokens) ? letter : 'H';
      case 'S' ->
          width <= 2 && neighbour(tokens, at, -1) == 'm' && !has(tokens, "s") ? 's' : letter;
      default -> letter;
    };
  }

  /** Whether a field follows the hour, or comes before the second, and does not start a date. */
  private static boolean isInClock(List<String> tokens, int at) {
    char next = neighbour(tokens, at, 1);
    if (HOURS.indexOf(neighbour(tokens, at, -1)) >= 0) {
      return tokens.get(at - 1).equals(":") || DAYS_AND_YEARS.indexOf(next) < 0;
    }
    return next == 's';
  }

  /** The letter of the nearest field in a direction, or a space if there is none. */
  private static char neighbour(List<String> tokens, int at, int direction) {
    for (int i = at + direction; i >= 0 && i < tokens.size(); i += direction) {
      if (isField(tokens.get(i))) {
        return tokens.get(i).charAt(0);
      }
    }
    return ' ';
  }

  private static boolean has(List<String> tokens, String letters) {
    return tokens.stream().anyMatch(token -> letters.indexOf(token.charAt(0)) >= 0);
  }

  private static boolean namesHalfOfDay(List<String> tokens) {
    return tokens.stream().anyMatch(token -> token.matches("(?is).*'.*\\b[ap]\\.?m\\b.*"));
  }
}
