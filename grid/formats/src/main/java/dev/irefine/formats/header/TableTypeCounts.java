package dev.irefine.formats.header;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The types of value in each column of some rows, which tell whether a row above them is a header.
 */
public final class TableTypeCounts {
  /** The evidence of a first field that is plainly no value. */
  private static final double CORNER = 3;

  private final List<ColumnTypeCounts> columns = new ArrayList<>();
  private int rows;
  private int spacedRows;
  private long filled;

  public void add(SampleRow row) {
    rows++;
    spacedRows += row.isSpaced() ? 1 : 0;
    filled += row.filled();
    for (int i = 0; i < row.end(); i++) {
      column(i).add(row, i);
    }
  }

  /** The type of each of the first columns. */
  public List<ValueType> types(int width) {
    return IntStream.range(0, width).mapToObj(i -> column(i).type()).toList();
  }

  boolean isEmpty() {
    return rows == 0;
  }

  /** How many values a row has on average, and at least one. */
  double valuesPerRow() {
    return Math.max(1, filled / (double) Math.max(1, rows));
  }

  /**
   * The sum of each column's {@linkplain ColumnTypeCounts#evidence evidence}. The other names of a
   * cross table may well be numbers, so they count for little beside a corner that is no value.
   */
  double evidence(SampleRow row) {
    double others = 0;
    for (int i = 1; i < row.end(); i++) {
      others += column(i).evidence(row, i);
    }
    boolean emptyCorner =
        row.get(0).isEmpty()
            && rows > 2
            && column(0).filled() == rows
            && row.filled() + 1 == columns.size();
    double corner = emptyCorner ? CORNER : column(0).evidence(row, 0);
    return corner + (corner >= CORNER ? Math.max(-CORNER, others) : others);
  }

  /** Whether a row is a word and its value above a first column of numbers, as in "Gain,3". */
  boolean isSetting(SampleRow row) {
    return row.filled() == 2 && isMisfit(row, 0);
  }

  /** Whether a row is a sentence that was cut at its commas, above rows with no such spaces. */
  boolean isSentence(SampleRow row) {
    return row.isSpaced() && 2 * spacedRows < rows;
  }

  /** The share of all values that stand under an empty field of a row, from a column on. */
  double uncovered(SampleRow row, int from) {
    long under = 0;
    for (int i = from; i < columns.size(); i++) {
      under += row.get(i).isEmpty() ? columns.get(i).filled() : 0;
    }
    return under / (double) Math.max(1, filled);
  }

  /** How many fields of the lower row of a header could as well be values under the upper. */
  int possibleValues(SampleRow upper, SampleRow lower) {
    int possible = 0;
    for (int i = 0; i < lower.end(); i++) {
      SampleValue value = lower.get(i);
      double evidence = column(i).evidence(lower, i);
      boolean named = !upper.get(i).isEmpty() && !upper.get(i).equals(value);
      boolean alike =
          column(i).type() == ValueType.TEXT && !value.isEmpty() && column(i).hasLike(value);
      possible += evidence < 0 || (named && alike) ? 1 : 0;
    }
    return possible;
  }

  /** How many fields of a row are words above a column of another type. */
  int misfits(SampleRow row) {
    return (int) IntStream.range(0, row.end()).filter(i -> isMisfit(row, i)).count();
  }

  private boolean isMisfit(SampleRow row, int index) {
    return column(index).type() != ValueType.TEXT && column(index).evidence(row, index) > 0;
  }

  private ColumnTypeCounts column(int index) {
    while (columns.size() <= index) {
      columns.add(new ColumnTypeCounts());
    }
    return columns.get(index);
  }
}
