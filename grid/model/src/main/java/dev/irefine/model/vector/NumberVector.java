package dev.irefine.model.vector;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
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

  /** A vector of only longs, such as row addresses or counts, is copied without boxing. */
  @Override
  public Vector take(int[] rows) {
    if (!isLongs()) {
      return Vector.super.take(rows);
    }
    var taken = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] == NO_ROW) {
        return Vector.super.take(rows);
      }
      taken[i] = bits[rows[i]];
    }
    return new NumberVector(taken);
  }

  boolean isLongs() {
    return doubles.isEmpty() && nulls.isEmpty();
  }

  @Override
  public long bytes() {
    return (long) Long.BYTES * bits.length + (doubles.size() + nulls.size()) / Byte.SIZE;
  }
}
