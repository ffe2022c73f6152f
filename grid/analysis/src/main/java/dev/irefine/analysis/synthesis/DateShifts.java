package dev.irefine.analysis.synthesis;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * The dates that can be derived from a date: rounded times, and the ends of bands, weeks and
 * months.
 */
final class DateShifts {
  /** The steps that times are rounded to, in seconds, from the most usual to the least. */
  private static final List<Integer> STEPS =
      List.of(
          3600, 1800, 900, 600, 300, 7200, 60, 10800, 14400, 21600, 1200, 43200, 28800, 30, 15, 10,
          5, 1);

  private DateShifts() {}

  /** Times that are rounded to a step, and the ends of the bands that start there. */
  static List<Formula> ofTime(Formula date, Bands bands) {
    var shifts = new ArrayList<Formula>();
    Formula millis = date.then(".datePart(\"time\")", 0);
    for (int step : STEPS) {
      for (StepRounding rounding : StepRounding.values()) {
        Formula count =
            rounding.count(
                millis, BigDecimal.valueOf(1000L * step), 1 + 0.04 * STEPS.indexOf(step));
        Formula rounded = count.within("timeSinceUnixEpochToDate(", " * " + step + ")", 0);
        shifts.add(rounded);
        if (rounding == StepRounding.DOWN && step > 1) {
          shifts.add(bands.add(rounded, later(rounded, step, 0.3)));
          shifts.add(bands.add(rounded, later(rounded, step - 1, 0.4)));
          if (step > 60) {
            shifts.add(bands.add(rounded, later(rounded, step - 60, 0.35)));
          }
        }
      }
    }
    for (int hours = 1; hours <= 12; hours++) {
      shifts.add(later(date, 3600 * hours, 3));
      shifts.add(later(date, -3600 * hours, 3));
    }
    return shifts;
  }

  /** The first and last days of the date's week and month, and the days around it. */
  static List<Formula> ofDay(Formula date) {
    FormulaPool pool = date.pool();
    var shifts = new ArrayList<Formula>();
    // 1 January 1970 was a Thursday, so a Monday is 3 days before it and a Sunday 4.
    for (int daysBefore : List.of(3, 4)) {
      Formula week =
          date.within("floor((", ".datePart(\"time\") / 86400000.0 + " + daysBefore + ") / 7)", 2);
      Formula start =
          week.within("timeSinceUnixEpochToDate((", " * 7 - " + daysBefore + ") * 86400)", 0);
      shifts.add(start);
      shifts.add(start.then(".inc(6, \"days\")", 0.3));
      shifts.add(start.then(".inc(4, \"days\")", 0.8));
    }
    Formula first = pool.of(2, date, ".inc(1 - ", date, ".datePart(\"days\"), \"days\")");
    shifts.add(first);
    shifts.add(first.then(".inc(1, \"months\").inc(-1, \"days\")", 0.3));
    for (String amount :
        List.of(
            "1, \"days\"",
            "-1, \"days\"",
            "7, \"days\"",
            "14, \"days\"",
            "30, \"days\"",
            "1, \"months\"",
            "1, \"years\"")) {
      shifts.add(date.then(".inc(" + amount + ")", 3));
    }
    return shifts;
  }

  private static Formula later(Formula date, int seconds, double cost) {
    String amount =
        seconds % 3600 == 0
            ? seconds / 3600 + ", \"hours\""
            : seconds % 60 == 0 ? seconds / 60 + ", \"minutes\"" : seconds + ", \"seconds\"";
    return date.then(".inc(" + amount + ")", cost);
  }
}
