package dev.irefine.model.vector;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Longs, doubles and nulls in any mixture, since {@code toNumber} gives both kinds of number. */
public final class NumberVector implements Vector {
  private static final long serialVersionUID = 1;

  private final long[] bits;
  private final BitSet doubles = new BitSet();
  private final BitSet nulls = new BitSet();

  /** A vector of longs, with no doubles or nulls. */
  public NumberVector(long[] longs) {
    bits = longs;
  }

  /**
   * The cells of any kind of vector that holds only longs. The array may be shared, so do not
   * change it.
   */
  public static long[] longsOf(Vector vector) {
    if (vector instanceof NumberVector numbers) {
      return numbers.bits;
    }
    var longs = new long[vector.size()];
    Arrays.setAll(longs, row -> (Long) requireNonNull(vector.get(row)));
    return longs;
  }

  /** Any kind of vector that holds only numbers and nulls, in this form. */
  public static NumberVector of(Vector vector) {
    if (vector instanceof NumberVector numbers) {
      return numbers;
    } else if (vector instanceof DictionaryVector dictionary) {
      return of(dictionary.entries()).decode(dictionary.codes());
    }
    var cells = new @Nullable Object[vector.size()];
    Arrays.setAll(cells, vector::get);
    return (NumberVector) encode(cells).orElseThrow();
  }

  /** A vector of doubles, with a null for each NaN. */
  public static NumberVector ofDoubles(double[] values) {
    var vector = new NumberVector(new long[values.length]);
    for (int row = 0; row < values.length; row++) {
      vector.bits[row] = Double.doubleToRawLongBits(values[row]);
      if (Double.isNaN(values[row])) {
        vector.nulls.set(row);
      }
    }
    vector.doubles.set(0, values.length);
    vector.doubles.andNot(vector.nulls);
    return vector;
  }

  static NumberVector concatenate(List<NumberVector> parts) {
    var vector = new NumberVector(new long[parts.stream().mapToInt(NumberVector::size).sum()]);
    int rows = 0;
    for (NumberVector part : parts) {
      System.arraycopy(part.bits, 0, vector.bits, rows, part.size());
      BitVector.setFrom(vector.doubles, rows, part.doubles);
      BitVector.setFrom(vector.nulls, rows, part.nulls);
      rows += part.size();
    }
    return vector;
  }

  /** Encodes the cells, unless one is neither a number nor null. */
  static Optional<Vector> encode(@Nullable Object[] cells) {
    var vector = new NumberVector(new long[cells.length]);
    for (int row = 0; row < cells.length; row++) {
      if (cells[row] instanceof Long number) {
        vector.bits[row] = number;
      } else if (cells[row] instanceof Double number) {
        vector.bits[row] = Double.doubleToRawLongBits(number);
        vector.doubles.set(row);
      } else if (cells[row] == null) {
        vector.nulls.set(row);
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(vector);
  }

  @Override
  public int size() {
    return bits.length;
  }

  @Override
  public @Nullable Object get(int row) {
    if (doubles.get(row)) {
      return Double.longBitsToDouble(bits[row]);
    }
    return nulls.get(row) ? null : bits[row];
  }

  public boolean isNull(int row) {
    return nulls.get(row);
  }

  public boolean isDouble(int row) {
    return doubles.get(row);
  }

  /** A set that the caller may change. */
  public BitSet nullRows() {
    return copy(nulls);
  }

  /** A set that the caller may change. */
  public BitSet doubleRows() {
    return copy(doubles);
  }

  /** The rows that hold an infinity or NaN. */
  public BitSet nonFiniteRows() {
    var rows = new BitSet();
    for (int row = 0; row < bits.length; row++) {
      if (!Double.isFinite(Double.longBitsToDouble(bits[row])) && isDouble(row)) {
        rows.set(row);
      }
    }
    return rows;
  }

  /** The number in a row that holds a long. */
  public long longAt(int row) {
    return bits[row];
  }

  /** The number in a row that is not null, as the nearest double. */
  public double doubleAt(int row) {
    return isDouble(row) ? Double.longBitsToDouble(bits[row]) : (double) bits[row];
  }

  @Override
  public NumberVector take(int[] rows) {
    var taken = new NumberVector(new long[rows.length]);
    boolean onlyLongs = doubles.isEmpty() && nulls.isEmpty();
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] == NO_ROW || (!onlyLongs && isNull(rows[i]))) {
        taken.nulls.set(i);
      } else {
        taken.bits[i] = bits[rows[i]];
        if (!onlyLongs && isDouble(rows[i])) {
          taken.doubles.set(i);
        }
      }
    }
    return taken;
  }

  /** The numbers that some codes of a dictionary stand for, where these are its entries. */
  private NumberVector decode(char[] codes) {
    var decoded = new NumberVector(new long[codes.length]);
    for (int row = 0; row < codes.length; row++) {
      decoded.bits[row] = bits[codes[row]];
    }
    decoded.doubles.or(Vectors.rowsWithCode(codes, size(), doubles));
    decoded.nulls.or(Vectors.rowsWithCode(codes, size(), nulls));
    return decoded;
  }

  /** Not a clone, which would trim the original while other threads read it. */
  private static BitSet copy(BitSet rows) {
    var copy = new BitSet();
    copy.or(rows);
    return copy;
  }

  /** Whether two rows hold the same bits as the same type. */
  boolean isIdentical(int row, NumberVector other, int otherRow) {
    return bits[row] == other.bits[otherRow]
        && isDouble(row) == other.isDouble(otherRow)
        && isNull(row) == other.isNull(otherRow);
  }

  @Override
  public long bytes() {
    return (long) Long.BYTES * bits.length + (doubles.size() + nulls.size()) / Byte.SIZE;
  }
}
