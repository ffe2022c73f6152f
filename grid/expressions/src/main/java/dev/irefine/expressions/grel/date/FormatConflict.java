package dev.irefine.expressions.grel.date;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds arguments of {@code toDate} that would read some rows day first and others month first. */
public final class FormatConflict {
  /** A day and a month as numbers, in either order, and what stands between them. */
  private static final Pattern DAY_AND_MONTH =
      Pattern.compile("(?<![dM])(?:dd?([^a-zA-Z]*)MM?|MM?([^a-zA-Z]*)dd?)(?![dM])");

  private FormatConflict() {}

  /**
   * The cause and the remedy, if there is a conflict.
   *
   * @param order the one that was given for dates that need no format
   */
  public static Optional<String> among(DateOrder order, List<String> formats) {
    Map<String, String> dayFirst = new HashMap<>();
    Map<String, String> monthFirst = new HashMap<>();
    for (String layout : List.of("_/_", "_-_", "_ _")) {
      switch (order) {
        case DAY_FIRST -> dayFirst.put(layout, "false");
        case MONTH_FIRST -> monthFirst.put(layout, "true");
        case UNKNOWN, MIXED, ANY -> {}
      }
    }
    for (String format : formats) {
      String intended = PatternLetters.intended(format.trim());
      Matcher pair = DAY_AND_MONTH.matcher(intended);
      if (pair.find()) {
        boolean isDayFirst = pair.group(1) != null;
        String before = intended.substring(0, pair.start()).replaceAll("(.)\\1+", "$1");
        String layout = before + "_" + pair.group(isDayFirst ? 1 : 2) + "_";
        (isDayFirst ? dayFirst : monthFirst).put(layout, '"' + format + '"');
        String conflicting = (isDayFirst ? monthFirst : dayFirst).get(layout);
        if (conflicting != null) {
          return Optional.of(
              "toDate is given both %s and \"%s\", so it would read some dates day first and others month first. Keep one of them"
                  .formatted(conflicting, format));
        }
      }
    }
    return Optional.empty();
  }
}
