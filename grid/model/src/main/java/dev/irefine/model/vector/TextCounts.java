package dev.irefine.model.vector;

import dev.irefine.model.cell.Cells;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.ObjLongConsumer;

/** Counts the text of many vectors in UTF-8, and makes a string only of each distinct value. */
public final class TextCounts {
  private final Utf8Dictionary dictionary = new Utf8Dictionary();
  private long[] counts = new long[16];

  /**
   * Counts some rows of a vector that {@link DictionaryEntries#areText}. A null counts as empty
   * text.
   */
  public void add(Vector vector, BitSet rows) {
    Vectors.forEachText(vector, rows, this::add);
  }

  public int size() {
    return dictionary.size();
  }

  /** The length of the distinct values together. */
  public int bytes() {
    return dictionary.bytes();
  }

  public void forEach(ObjLongConsumer<String> visitor) {
    TextVector texts = dictionary.toVector();
    for (int code = 0; code < texts.size(); code++) {
      visitor.accept(Cells.label(texts.get(code)), counts[code]);
    }
  }

  private void add(TextVector texts, int row, int times) {
    int code = dictionary.codeOf(texts, row);
    if (code == counts.length) {
      counts = Arrays.copyOf(counts, 2 * code);
    }
    counts[code] += times;
  }
}
