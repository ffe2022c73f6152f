package dev.irefine.formats.header;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the values of a column have in common, and so whether one more is a value or its name. */
final class ColumnTypeCounts {
  /** The evidence of a word above a column that holds only numbers, dates or addresses. */
  private static final double STRONG = 4;

  /** Few names have more characters. */
  private static final int LONG_TEXT = 50;

  private final Map<ValueType, Integer> types = new EnumMap<>(ValueType.class);
  private final Map<String, Integer> patterns = new HashMap<>();
  private final Set<String> texts = new HashSet<>();
  private final Set<Integer> lengths = new HashSet<>();
  private int filled;
  private int years;
  private int yearsInSeries;
  private long characters;

  void add(SampleRow row, int column) {
    SampleValue value = row.get(column);
    types.merge(value.type(), 1, Integer::sum);
    if (!value.isEmpty()) {
      filled++;
      years += value.isYear() ? 1 : 0;
      yearsInSeries += value.isYear() && row.risesAt(column) ? 1 : 0;
      characters += value.text().length();
      patterns.merge(value.pattern(), 1, Integer::sum);
      texts.add(value.text());
      lengths.add(value.text().length());
    }
  }

  int filled() {
    return filled;
  }

  /** The type of nearly all its values, or else {@link ValueType#TEXT}. */
  ValueType type() {
    for (ValueType type :
        new ValueType[] {ValueType.NUMBER, ValueType.DATE, ValueType.ADDRESS, ValueType.BOOLEAN}) {
      if (share(type) > 0.8) {
        return type;
      }
    }
    return ValueType.TEXT;
  }

  /** Whether some value has the pattern of this one. */
  boolean hasLike(SampleValue value) {
    return patterns.containsKey(value.pattern());
  }

  /**
   * The log odds, roughly, that a row's value in this column is its name: above zero for a name,
   * and below for one more value.
   */
  double evidence(SampleRow row, int column) {
    SampleValue value = row.get(column);
    return switch (value.type()) {
      case EMPTY -> 0;
      case MISSING -> texts.contains(value.text()) ? -2 : 0;
      case NUMBER -> ofNumber(row, column);
      case DATE -> share(ValueType.DATE) > 0.3 ? -3 : 2 * share(ValueType.NUMBER);
      case ADDRESS, BOOLEAN -> share(value.type()) > 0.3 ? -3 : 0;
      case TEXT ->
          row.isNumberedAt(column) && !texts.contains(value.text())
              ? Math.max(0, ofText(value))
              : ofText(value);
    };
  }

  private double ofNumber(SampleRow row, int column) {
    SampleValue value = row.get(column);
    boolean amongLike = hasLike(value) && lengths.contains(value.text().length());
    if (value.isYear() && 2 * (row.risesAt(column) ? yearsInSeries : years) <= filled) {
      return row.hasYearsAt(column) ? 2 : 1;
    } else if (row.risesAt(column) && !amongLike && filled > 0) {
      return 1;
    } else if (share(ValueType.NUMBER) > 0.3) {
      return value.isInteger() && !amongLike ? -1.5 : -3;
    }
    return value.isInteger() && filled > 0 ? -0.5 : -2;
  }

  private double ofText(SampleValue value) {
    if (texts.contains(value.text())) {
      return -3;
    } else if (filled == types.getOrDefault(ValueType.MISSING, 0)) {
      return 0;
    }
    double support = filled / (filled + 1.0);
    double typed = 1 - share(ValueType.TEXT);
    double alike = patterns.getOrDefault(value.pattern(), 0) / (double) filled;
    if (typed > 0.5) {
      return STRONG * Math.pow(typed, 4) * support;
    } else if (alike > 0.3 && isCode(value)) {
      return lengths.contains(value.text().length()) ? -3 * support : -support;
    } else if (value.text().length() > LONG_TEXT && 2 * characters > (long) LONG_TEXT * filled) {
      return -1.5;
    }
    // The fewer patterns or values a column has, the more a new one stands out.
    double newPattern = alike > 0 ? 0 : 1.5 * (1 - patterns.size() / (double) filled);
    return Math.max(newPattern, 1 - texts.size() / (double) filled);
  }

  /** Names are mostly words, so digits, or the dots and slashes of a path, suggest a value. */
  private static boolean isCode(SampleValue value) {
    return value.pattern().chars().anyMatch(each -> "9/\\:@{[".indexOf(each) >= 0);
  }

  private double share(ValueType type) {
    int present = filled - types.getOrDefault(ValueType.MISSING, 0);
    return present == 0 ? 0 : types.getOrDefault(type, 0) / (double) present;
  }
}
