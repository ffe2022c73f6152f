package dev.irefine.model.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.cell.Cells;
import dev.irefine.model.text.Bytes;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Hashes and compares the labels of cells as UTF-8, without allocating a string for a text cell.
 */
public final class LabelBytes {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private static final int LONGEST_LONG = 19;

  private LabelBytes() {}

  /**
   * Mixes each row's label into that row's hash. Equal labels hash alike in every kind of vector.
   */
  public static void mixInto(long[] hashes, Vector vector) {
    if (vector instanceof DictionaryVector dictionary) {
      var entries = new long[dictionary.entries().size()];
      Arrays.setAll(entries, entry -> hash(dictionary.entries(), entry));
      char[] codes = dictionary.codes();
      for (int row = 0; row < hashes.length; row++) {
        hashes[row] = mix(hashes[row], entries[codes[row]]);
      }
    } else if (vector instanceof NumberVector numbers) {
      var digits = new byte[LONGEST_LONG + Long.BYTES];
      for (int row = 0; row < hashes.length; row++) {
        boolean isPlain =
            !numbers.isNull(row) && !numbers.isDouble(row) && numbers.longAt(row) >= 0;
        hashes[row] =
            mix(hashes[row], isPlain ? hash(numbers.longAt(row), digits) : hash(vector, row));
      }
    } else {
      for (int row = 0; row < hashes.length; row++) {
        hashes[row] = mix(hashes[row], hash(vector, row));
      }
    }
  }

  /**
   * Marks each row of {@code other} whose label differs from that of its partner in {@code one}.
   *
   * @param partners for each row, a row of {@code one}, or {@link Vector#NO_ROW} to skip it
   */
  public static void markUnequal(Vector one, int[] partners, Vector other, BitSet unequal) {
    if (one instanceof TextVector left && other instanceof TextVector right) {
      for (int row = 0; row < partners.length; row++) {
        if (partners[row] != Vector.NO_ROW && !equalText(left, partners[row], right, row)) {
          unequal.set(row);
        }
      }
      return;
    }
    for (int row = 0; row < partners.length; row++) {
      if (partners[row] != Vector.NO_ROW && !equal(one, partners[row], other, row)) {
        unequal.set(row);
      }
    }
  }

  /** Whether two cells have the same label. */
  public static boolean equal(Vector one, int row, Vector other, int otherRow) {
    if (one instanceof DictionaryVector dictionary) {
      return equal(other, otherRow, dictionary.entries(), dictionary.codes()[row]);
    } else if (other instanceof DictionaryVector) {
      return equal(other, otherRow, one, row);
    } else if (one instanceof TextVector left && other instanceof TextVector right) {
      return equalText(left, row, right, otherRow);
    } else if (one instanceof NumberVector left
        && other instanceof NumberVector right
        && left.isIdentical(row, right, otherRow)) {
      return true;
    }
    return Cells.label(one.get(row)).equals(Cells.label(other.get(otherRow)));
  }

  /** Keys are often short, and one word then costs much less than a call to the library. */
  private static boolean equalText(TextVector one, int row, TextVector other, int otherRow) {
    int from = one.start(row);
    int otherFrom = other.start(otherRow);
    int length = one.end(row) - from;
    if (length != other.end(otherRow) - otherFrom) {
      return false;
    } else if (length < Long.BYTES) {
      long differences = Bytes.word(one.utf8(), from) ^ Bytes.word(other.utf8(), otherFrom);
      return (differences & ((1L << (Byte.SIZE * length)) - 1)) == 0;
    }
    return Arrays.equals(
        one.utf8(), from, from + length, other.utf8(), otherFrom, otherFrom + length);
  }

  private static long hash(Vector vector, int row) {
    if (vector instanceof TextVector text) {
      return hash(text.utf8(), text.start(row), text.end(row));
    }
    byte[] label = Cells.label(vector.get(row)).getBytes(UTF_8);
    return hash(label, 0, label.length);
  }

  /** Writes the digits of a number that is not negative into a buffer, and hashes those. */
  private static long hash(long number, byte[] buffer) {
    int start = LONGEST_LONG;
    for (long rest = number; rest > 0 || start == LONGEST_LONG; rest /= 10) {
      buffer[--start] = (byte) ('0' + rest % 10);
    }
    return hash(buffer, start, LONGEST_LONG);
  }

  private static long hash(byte[] bytes, int from, int to) {
    long hash = mix(0, to - from);
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      hash = mix(hash, Bytes.word(bytes, at));
    }
    return mix(hash, Bytes.word(bytes, at) & ((1L << (Byte.SIZE * (to - at))) - 1));
  }

  private static long mix(long hash, long word) {
    long product = (hash + word) * GOLDEN_RATIO;
    return (product ^ (product >>> Integer.SIZE)) * GOLDEN_RATIO;
  }
}
