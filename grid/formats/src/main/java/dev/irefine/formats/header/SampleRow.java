package dev.irefine.formats.header;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The values of one record.
 *
 * @param filled how many are not empty
 * @param end the position after the last that is not empty
 * @param isSpaced whether a space follows each separator, as one follows a comma in a sentence
 */
public record SampleRow(List<SampleValue> values, int filled, int end, boolean isSpaced) {
  private static final Pattern NUMBERED = Pattern.compile("(\\D++0*)(\\d{1,3})");

  public static SampleRow of(List<String> fields) {
    List<SampleValue> values = fields.stream().map(SampleValue::of).toList();
    int filled = 0;
    int end = 0;
    for (int i = 0; i < values.size(); i++) {
      if (!values.get(i).isEmpty()) {
        filled++;
        end = i + 1;
      }
    }
    boolean spaced =
        end > 1 && fields.subList(1, end).stream().allMatch(field -> field.startsWith(" "));
    return new SampleRow(values, filled, end, spaced);
  }

  public int size() {
    return values.size();
  }

  /** A field that the row lacks is empty. */
  public SampleValue get(int column) {
    return column < values.size() ? values.get(column) : SampleValue.EMPTY;
  }

  public boolean isBlank() {
    return filled == 0;
  }

  public boolean isComment() {
    String first = get(0).text();
    return (first.startsWith("#") && first.length() > 1)
        || first.startsWith("//")
        || (filled == 1 && (first.startsWith("#") || first.startsWith("%")));
  }

  boolean hasRepeats() {
    return values.stream().filter(value -> !value.isEmpty()).distinct().count() < filled;
  }

  /** Whether this row has a value where another row has none. */
  boolean fillsGapsOf(SampleRow other) {
    return IntStream.range(0, end).anyMatch(i -> !get(i).isEmpty() && other.get(i).isEmpty());
  }

  /** Whether a number is one of three or more that rise by even steps, as those of columns do. */
  boolean risesAt(int column) {
    return IntStream.rangeClosed(Math.max(0, column - 2), column).anyMatch(this::risesFrom);
  }

  /** Whether a text and its neighbour differ only in counting up, as Q1 and Q2 do. */
  boolean isNumberedAt(int column) {
    return (column > 0 && isNumberedFrom(column - 1)) || isNumberedFrom(column);
  }

  /** Whether a value is a year beside another, and the two are in order. */
  boolean hasYearsAt(int column) {
    return yearsFollow(column - 1) || yearsFollow(column);
  }

  private boolean risesFrom(int column) {
    double step = number(column + 1) - number(column);
    return step > 0 && Math.abs(number(column + 2) - number(column + 1) - step) < step / 1000;
  }

  private boolean isNumberedFrom(int column) {
    Matcher name = NUMBERED.matcher(get(column).text());
    return name.matches()
        && get(column + 1).text().equals(name.group(1) + (Integer.parseInt(name.group(2)) + 1));
  }

  private boolean yearsFollow(int column) {
    return column >= 0
        && get(column).isYear()
        && get(column + 1).isYear()
        && number(column) != number(column + 1)
        && Math.abs(number(column) - number(column + 1)) <= 10;
  }

  private double number(int column) {
    SampleValue value = get(column);
    return value.type() == ValueType.NUMBER
        ? NumberUtils.toDouble(value.text(), Double.NaN)
        : Double.NaN;
  }
}
