package dev.irefine.engine.sort;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.vector.DictionaryEntries;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * An order of cells, defined by their sort keys. A key is ASCII text that compares as its cell
 * does. No key is a prefix of another, so inverting their characters reverses their order.
 *
 * @param blankPosition where blanks sort, even if reversed: before the values if negative, and
 *     after them if positive
 * @param errorPosition the same for cells that cannot be read as the type
 */
public record Ordering(
    SortType type, boolean reverse, boolean caseSensitive, int blankPosition, int errorPosition)
    implements Serializable {
  private static final int DIGIT_BITS = 7;
  private static final int MAX_DIGIT = (1 << DIGIT_BITS) - 1;

  public Ordering {
    caseSensitive &= type == SortType.TEXT;
  }

  /** The sort key of each cell of a column. */
  public ColumnVersion keysOf(Engine engine, ColumnVersion cells) {
    return engine.derive(new Keys(this, /* lenient= */ false), List.of(cells)).get(0);
  }

  /**
   * Of two rows' keys, the one that their record sorts by. The value that sorts first is preferred,
   * then an error, then a blank.
   */
  String preferred(String one, String other) {
    int order = Integer.compare(preference(one), preference(other));
    return (order != 0 ? order : one.compareTo(other)) <= 0 ? one : other;
  }

  private int preference(String key) {
    return key.length() > 1 ? 0 : key.charAt(0) == rank(errorPosition) ? 1 : 2;
  }

  private String key(@Nullable Object cell, CollationKeys collation, boolean lenient) {
    if (type.isBlank(cell)) {
      return String.valueOf(rank(blankPosition));
    }
    Object value = type.read(cell, lenient);
    if (value == null) {
      return String.valueOf(rank(errorPosition));
    }
    var key = new StringBuilder().append((char) (rank(0) + 1));
    if (value instanceof String text) {
      collation.append(text, key);
    } else if (value instanceof Number number) {
      long bits = Double.doubleToLongBits(number.doubleValue() + 0.0);
      append(bits < 0 ? bits ^ Long.MAX_VALUE : bits, key);
      if (number instanceof BigDecimal exact) {
        appendDigits(exact, key);
      }
    } else if (value instanceof Instant time) {
      append(time.getEpochSecond(), key);
      append(time.getNano(), key);
    } else {
      key.append(value.equals(true) ? '1' : '0');
    }
    if (reverse) {
      invert(key, 1);
    }
    return key.toString();
  }

  /**
   * The first character of a key: an even digit that grows with the position. Keys of values start
   * with the odd digit after {@code rank(0)}.
   */
  private char rank(int position) {
    int before =
        (position > 0 ? 1 : 0)
            + (position > blankPosition ? 1 : 0)
            + (position > errorPosition ? 1 : 0);
    return (char) ('0' + 2 * before);
  }

  /** Orders numbers that round to the same double: by their exponent, and then digit by digit. */
  private static void appendDigits(BigDecimal number, StringBuilder key) {
    int start = key.length();
    append((long) number.precision() - number.scale(), key);
    key.append(StringUtils.stripEnd(number.unscaledValue().abs().toString(), "0")).append(' ');
    if (number.signum() < 0) {
      invert(key, start);
    }
  }

  private static void invert(StringBuilder key, int from) {
    for (int i = from; i < key.length(); i++) {
      key.setCharAt(i, (char) (MAX_DIGIT - key.charAt(i)));
    }
  }

  private static void append(long number, StringBuilder key) {
    long unsigned = number ^ Long.MIN_VALUE;
    for (int shift = Long.SIZE - 1; shift >= 0; shift -= DIGIT_BITS) {
      key.append((char) ((unsigned >>> shift) & MAX_DIGIT));
    }
  }

  /** Makes the sort keys of a column. */
  record Keys(Ordering ordering, boolean lenient) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      var collation = new CollationKeys(ordering.caseSensitive);
      return List.of(
          DictionaryEntries.map(block.input(0), cell -> ordering.key(cell, collation, lenient)));
    }
  }
}
