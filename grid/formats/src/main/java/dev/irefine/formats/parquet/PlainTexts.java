package dev.irefine.formats.parquet;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.model.text.Utf8;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;

/**
 * The strings of a page in the encoding PLAIN, where each follows its length. They are checked all
 * at once, and read with no object for each.
 */
final class PlainTexts {
  private final byte[] utf8;
  private final int[] ends;
  private int next;

  private PlainTexts(byte[] utf8, int[] ends) {
    this.utf8 = utf8;
    this.ends = ends;
  }

  /** Empty if a string is damaged, is not UTF-8, or may be too long for a cell. */
  static Optional<PlainTexts> of(ByteBuffer page, int rows) {
    var utf8 = new byte[page.remaining()];
    page.get(page.position(), utf8);
    ByteBuffer copy = ByteBuffer.wrap(utf8).order(ByteOrder.LITTLE_ENDIAN);
    var ends = new int[Math.min(rows, utf8.length / Integer.BYTES) + 1];
    int count = 0;
    for (int at = 0; count + 1 < ends.length && at <= utf8.length - Integer.BYTES; ) {
      int length = copy.getInt(at);
      if (length < 0
          || length > Math.min(FileLimits.CELL_CHARACTERS, utf8.length - at - Integer.BYTES)) {
        return Optional.empty();
      }
      // With zeros between the strings, the page is valid UTF-8 exactly if each string is.
      copy.putInt(at, 0);
      at += Integer.BYTES + length;
      ends[++count] = at;
    }
    return Utf8.isValid(utf8)
        ? Optional.of(new PlainTexts(utf8, Arrays.copyOf(ends, count + 1)))
        : Optional.empty();
  }

  byte[] utf8() {
    return utf8;
  }

  /** Moves to the next string, and returns its start in {@link #utf8}. */
  int nextStart() {
    return ends[next++] + Integer.BYTES;
  }

  /** The end of the string that {@link #nextStart} moved to. */
  int end() {
    return ends[next];
  }
}
