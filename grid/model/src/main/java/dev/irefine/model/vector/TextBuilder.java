package dev.irefine.model.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Builds a vector of text straight from UTF-8, with no object for a cell. It keeps a dictionary for
 * as long as the values {@linkplain Vectors#repeatsEnough repeat enough}.
 */
public final class TextBuilder {
  private static final int MAX_GUESSED_BYTES = 8 << 20;

  private final char[] codes;
  private final int maxEntries;
  private @Nullable Utf8Dictionary dictionary;

  /** The dictionary's entries while there is one, and after that a string for each row. */
  private Utf8List strings;

  private int rows;
  private int blanks;

  /**
   * @param maxEntries a further limit on the dictionary, whose hash table is larger than its text
   */
  public TextBuilder(int maxRows, int maxEntries) {
    this.maxEntries = maxEntries;
    codes = new char[maxRows];
    dictionary = new Utf8Dictionary();
    strings = dictionary.entries();
  }

  /**
   * Adds some rows. The bytes must be valid UTF-8, and an empty range is a null.
   *
   * @param bounds the start and then the end of each
   */
  public void addAll(byte[] utf8, int[] bounds, int count) {
    int coded = dictionary == null ? 0 : encode(dictionary, utf8, bounds, count);
    strings.addAll(utf8, bounds, coded, count);
  }

  public Vector build() {
    if (dictionary == null || strings.size() == rows) {
      return strings.toVector();
    }
    return DictionaryVector.of(strings.toVector(), Arrays.copyOf(codes, rows));
  }

  /**
   * Adds rows to the dictionary, and returns how many. It stops early if they no longer repeat
   * enough.
   */
  private int encode(Utf8Dictionary known, byte[] utf8, int[] bounds, int count) {
    int entries = strings.size();
    for (int i = 0; i < count; i++) {
      int from = bounds[2 * i];
      int to = bounds[2 * i + 1];
      blanks += from == to ? 1 : 0;
      int code = known.codeOf(utf8, from, to);
      codes[rows++] = (char) code;
      if (code == entries
          && (++entries > maxEntries || !Vectors.repeatsEnough(rows, blanks, entries))) {
        abandonDictionary();
        return i + 1;
      }
    }
    return count;
  }

  private void abandonDictionary() {
    // A little more than the rows so far suggest, so that the array seldom has to grow.
    long expectedBytes =
        ((long) strings.bytes() * (rows - blanks) / strings.size() / rows + 2) * codes.length;
    var cells = new Utf8List(codes.length, (int) Math.min(expectedBytes, MAX_GUESSED_BYTES));
    for (int row = 0; row < rows; row++) {
      cells.addFrom(strings, codes[row]);
    }
    strings = cells;
    dictionary = null;
  }
}
