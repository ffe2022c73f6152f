package dev.irefine.grid.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Builds a vector of text straight from UTF-8, with no object for a cell. It keeps a dictionary for
 * as long as the values {@linkplain Vectors#repeatsEnough repeat enough}.
 */
public final class TextBuilder {
  private static final int MAX_GUESSED_BYTES = 8 << 20;

  private final char[] codes;
  private @Nullable Utf8Dictionary dictionary;

  /** The dictionary's entries while there is one, and after that a string for each row. */
  private Utf8List strings;

  private int rows;

  public TextBuilder(int maxRows) {
    codes = new char[maxRows];
    dictionary = new Utf8Dictionary(Math.min(maxRows, Vectors.WORTHWHILE_ENTRIES) + 1);
    strings = dictionary.entries();
  }

  /** Adds a row. The bytes must be valid UTF-8, and an empty range is a null. */
  public void add(byte[] utf8, int from, int to) {
    if (dictionary == null) {
      strings.add(utf8, from, to);
      return;
    }
    codes[rows++] = (char) dictionary.codeOf(utf8, from, to);
    if (!Vectors.repeatsEnough(rows, strings.size())) {
      abandonDictionary();
    }
  }

  public Vector build() {
    if (dictionary == null || strings.size() == rows) {
      return strings.toVector();
    }
    return DictionaryVector.of(strings.toVector(), Arrays.copyOf(codes, rows));
  }

  private void abandonDictionary() {
    // A little more than the rows so far suggest, which spares growing by doubling.
    long expectedBytes = (strings.bytes() / strings.size() + 2L) * codes.length;
    var cells = new Utf8List(codes.length, (int) Math.min(expectedBytes, MAX_GUESSED_BYTES));
    for (int row = 0; row < rows; row++) {
      cells.addFrom(strings, codes[row]);
    }
    strings = cells;
    dictionary = null;
  }
}
