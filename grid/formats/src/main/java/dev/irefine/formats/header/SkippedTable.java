package dev.irefine.formats.header;

import java.util.List;
import java.util.OptionalInt;

/** Finds a whole table among the rows that would be skipped as titles. */
public final class SkippedTable {
  /** Names above one row of values are how instruments write their settings. */
  private static final int FEWEST_ROWS = 3;

  private SkippedTable() {}

  /** The index of its header. The table must end at a blank row. */
  public static OptionalInt find(List<SampleRow> titles) {
    int start = 0;
    for (int index = 0; index < titles.size(); index++) {
      SampleRow row = titles.get(index);
      if (row.isBlank() && isTable(titles.subList(start, index))) {
        return OptionalInt.of(start);
      } else if (row.isBlank() || row.isComment() || (index == start && row.filled() == 1)) {
        start = index + 1;
      }
    }
    return OptionalInt.empty();
  }

  /** Rows of one width, in which some column has a word above values of one other type. */
  private static boolean isTable(List<SampleRow> rows) {
    if (rows.size() < FEWEST_ROWS
        || rows.stream().anyMatch(row -> row.end() != rows.get(0).end())) {
      return false;
    }
    var below = new TableTypeCounts();
    rows.stream().skip(1).forEach(below::add);
    return rows.get(0).values().stream().noneMatch(SampleValue::isTyped)
        && below.misfits(rows.get(0)) > 0;
  }
}
