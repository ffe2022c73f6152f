package dev.irefine.analysis.duplicates;

import com.google.common.primitives.Ints;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * How compared rows lie in a list of vectors, in a table's block and in a shuffle alike: the rows'
 * indexes, the text of each key, and then the count of each.
 *
 * @param columns how many of the keys are compared columns
 */
record RowFormat(int columns, int keys) implements Serializable {
  /**
   * The index of a stored row that takes no part: it was removed, or is a copy of an earlier one.
   */
  static final long ABSENT = -1;

  int width() {
    return 1 + 2 * keys;
  }

  /** The positions of the rows that take part. */
  IntStream present(List<Vector> vectors) {
    long[] indexes = NumberVector.longsOf(vectors.get(0));
    return IntStream.range(0, indexes.length).filter(row -> indexes[row] != ABSENT);
  }

  Vector texts(List<Vector> vectors, int key) {
    return vectors.get(1 + key);
  }

  long[] counts(List<Vector> vectors, int key) {
    return NumberVector.longsOf(vectors.get(1 + keys + key));
  }

  /** Reads rows by their positions in the vectors. */
  IntFunction<ComparedRow> reader(List<Vector> vectors) {
    long[] indexes = NumberVector.longsOf(vectors.get(0));
    List<IntFunction<ComparedValue>> readers =
        IntStream.range(0, keys)
            .mapToObj(key -> reader(texts(vectors, key), counts(vectors, key)))
            .toList();
    return row -> {
      var values = new ComparedValue[keys];
      for (int key = 0; key < keys; key++) {
        values[key] = readers.get(key).apply(row);
      }
      return new ComparedRow(indexes[row], values, columns);
    };
  }

  /** Reads a dictionary's entry only once. */
  private static IntFunction<ComparedValue> reader(Vector texts, long[] counts) {
    IntFunction<ComparedValue> plain =
        row -> ComparedValue.of(Cells.label(texts.get(row)), Ints.saturatedCast(counts[row]));
    if (!(texts instanceof DictionaryVector dictionary)) {
      return plain;
    }
    var known = new ComparedValue[dictionary.entries().size()];
    return row -> {
      int code = dictionary.codes()[row];
      if (known[code] == null) {
        known[code] = plain.apply(row);
      }
      return known[code];
    };
  }
}
