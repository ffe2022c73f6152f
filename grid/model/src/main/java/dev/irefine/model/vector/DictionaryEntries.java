package dev.irefine.model.vector;

import dev.irefine.model.cell.Cells;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Works on the cells of a vector, once per dictionary entry where there is a dictionary. */
public final class DictionaryEntries {
  private DictionaryEntries() {}

  /** A dictionary's entries, a constant's one cell, or else the vector itself. */
  public static Vector of(Vector vector) {
    if (vector instanceof ConstantVector constant) {
      return Vectors.flat(new @Nullable Object[] {constant.whole()});
    }
    return vector instanceof DictionaryVector dictionary ? dictionary.entries() : vector;
  }

  /** For each of a vector's {@linkplain #of entries}, how many of some rows hold it. */
  public static int[] count(Vector vector, BitSet rows) {
    if (vector instanceof ConstantVector) {
      return new int[] {rows.cardinality()};
    } else if (vector instanceof DictionaryVector dictionary) {
      return Vectors.countCodes(dictionary, rows);
    }
    var counts = new int[vector.size()];
    for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
      counts[row] = 1;
    }
    return counts;
  }

  public static Vector map(Vector vector, UnaryOperator<@Nullable Object> function) {
    return mapAll(
        vector, entries -> Vectors.of(entries.size(), row -> function.apply(entries.get(row))));
  }

  /** As {@link #map}, for a function that takes all the {@linkplain #of entries} at once. */
  public static Vector mapAll(Vector vector, UnaryOperator<Vector> function) {
    Vector mapped = function.apply(of(vector));
    if (vector instanceof ConstantVector) {
      return new ConstantVector(mapped.whole(0), vector.size());
    }
    return vector instanceof DictionaryVector dictionary
        ? DictionaryVector.of(mapped, dictionary.codes())
        : mapped;
  }

  /** Whether the vector's encoding guarantees that every cell is text or null. */
  public static boolean areText(Vector vector) {
    return (vector instanceof DictionaryVector dictionary ? dictionary.entries() : vector)
        instanceof TextVector;
  }

  /** The label of each row. Rows of one entry share one string. */
  public static String[] labels(Vector vector) {
    var labels = new String[vector.size()];
    if (vector instanceof DictionaryVector dictionary) {
      String[] entries = labels(dictionary.entries());
      Arrays.setAll(labels, row -> entries[dictionary.codes()[row]]);
    } else {
      Arrays.setAll(labels, row -> Cells.label(vector.get(row)));
    }
    return labels;
  }
}
