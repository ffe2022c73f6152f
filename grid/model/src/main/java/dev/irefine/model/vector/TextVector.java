package dev.irefine.model.vector;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.model.text.Bytes;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Strings and nulls, as one array of UTF-8. */
public final class TextVector implements Vector {
  /** Well under the largest array, so that a sum of lengths cannot overflow. */
  static final int MAX_BYTES = 1 << 30;

  private static final long serialVersionUID = 1;

  private final byte[] utf8;
  private final int[] offsets;
  private final BitSet nulls;

  /**
   * @param offsets one more than there are rows: a cell runs from its offset to the next
   * @param nulls the rows that are null; their bytes are empty
   */
  public TextVector(byte[] utf8, int[] offsets, BitSet nulls) {
    this.utf8 = utf8;
    this.offsets = offsets;
    this.nulls = nulls;
  }

  /**
   * Whether the text has half of a surrogate pair, as a substring can. UTF-8 would turn it into a
   * question mark.
   */
  public static boolean hasLoneSurrogate(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return !UTF_8.newEncoder().canEncode(text);
      }
    }
    return false;
  }

  /** The text in UTF-8, or null if it {@link #hasLoneSurrogate}. */
  public static byte @Nullable [] encode(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    // Only text that has come out with a question mark need be searched.
    return Bytes.find(utf8, 0, (byte) '?') < utf8.length && hasLoneSurrogate(text) ? null : utf8;
  }

  public byte[] utf8() {
    return utf8;
  }

  public int start(int row) {
    return offsets[row];
  }

  public int end(int row) {
    return offsets[row + 1];
  }

  @Override
  public int size() {
    return offsets.length - 1;
  }

  @Override
  public @Nullable Object get(int row) {
    int length = end(row) - start(row);
    return length == 0 && nulls.get(row) ? null : new String(utf8, start(row), length, UTF_8);
  }

  @Override
  public long bytes() {
    return utf8.length + (long) Integer.BYTES * offsets.length + nulls.size() / Byte.SIZE;
  }

  @Override
  public Vector take(int[] rows) {
    long total = 0;
    for (int row : rows) {
      total += row == NO_ROW ? 0 : end(row) - start(row);
    }
    // Rows that repeat may grow past any limit, and then need a dictionary or the disk.
    if (total > Math.max(utf8.length, VectorBudget.VECTOR_BYTES)) {
      return Vector.super.take(rows);
    }
    var bytes = new byte[(int) total];
    var starts = new int[rows.length + 1];
    var takenNulls = new BitSet();
    for (int i = 0; i < rows.length; i++) {
      int length = rows[i] == NO_ROW ? 0 : end(rows[i]) - start(rows[i]);
      starts[i + 1] = starts[i] + length;
      if (length > 0) {
        Bytes.copy(utf8, start(rows[i]), bytes, starts[i], length);
      } else if (rows[i] == NO_ROW || isNull(rows[i])) {
        takenNulls.set(i);
      }
    }
    return new TextVector(bytes, starts, takenNulls);
  }

  public boolean isNull(int row) {
    return nulls.get(row);
  }

  BitSet filledRows() {
    var rows = new BitSet(size());
    rows.set(0, size());
    for (int row = 0; row < size(); row++) {
      if (start(row) == end(row)) {
        rows.clear(row);
      }
    }
    return rows;
  }

  /** The parts end to end, unless they are too long. */
  static Optional<TextVector> concatenate(List<TextVector> parts) {
    long total = parts.stream().mapToLong(part -> part.end(part.size() - 1)).sum();
    if (total >= MAX_BYTES) {
      return Optional.empty();
    }
    var utf8 = new byte[(int) total];
    var offsets = new int[parts.stream().mapToInt(TextVector::size).sum() + 1];
    var nulls = new BitSet();
    int rows = 0;
    for (TextVector part : parts) {
      int first = rows;
      int start = offsets[first];
      System.arraycopy(part.utf8, 0, utf8, start, part.end(part.size() - 1));
      part.nulls.stream().forEach(row -> nulls.set(first + row));
      for (int row = 0; row < part.size(); row++) {
        offsets[++rows] = start + part.end(row);
      }
    }
    return Optional.of(new TextVector(utf8, offsets, nulls));
  }
}
