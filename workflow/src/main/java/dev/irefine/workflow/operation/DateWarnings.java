package dev.irefine.workflow.operation;

import dev.irefine.grid.compute.OutcomeCounts;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.grel.Notice;
import java.util.ArrayList;
import java.util.List;

/** Words for the dates that a step may have misread. */
final class DateWarnings {
  private static final String GIVE_THE_ORDER =
      "Write toDate(false) if the day comes first, or toDate(true) if the month does.";

  private DateWarnings() {}

  static List<String> of(OutcomeCounts counts) {
    long assumed = counts.rowsWith(Notice.DAY_AND_MONTH_ASSUMED);
    long swapped = counts.rowsWith(Notice.DAY_AND_MONTH_SWAPPED);
    long overruled = counts.rowsWith(Notice.DAY_AND_MONTH_OVERRULED);
    long early = counts.rowsWith(Notice.EARLY_YEAR);
    var warnings = new ArrayList<String>();
    if (assumed > 0 && swapped > 0) {
      warnings.add(
          "Day and month were read both ways: the order was assumed in %s, but %s could be read only the other way round. %s"
              .formatted(dates(assumed), Words.number(swapped), GIVE_THE_ORDER));
    } else if (assumed > 0) {
      warnings.add(
          "The order of day and month was assumed in %s. %s"
              .formatted(dates(assumed), GIVE_THE_ORDER));
    }
    if (overruled > 0) {
      warnings.add(
          "Day and month were read against the given order in %s, which fit only the other. Check that order."
              .formatted(dates(overruled)));
    }
    if (early > 0) {
      warnings.add(
          "The year is before 100 in %s. In a format, yyyy reads 24 as the year 24, while yy reads both 24 and 2024 as 2024."
              .formatted(dates(early)));
    }
    return warnings;
  }

  private static String dates(long count) {
    return Words.count(count, "date");
  }
}
