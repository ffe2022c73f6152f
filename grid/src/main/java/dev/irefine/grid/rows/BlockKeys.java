package dev.irefine.grid.rows;

import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Entries;
import dev.irefine.grid.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;

/**
 * The distinct keys of some rows of one block. A key is the labels of a row's cells in full, never
 * a hash of them.
 *
 * @param keys in order of appearance
 * @param firstRows the first row of each key, and {@code counts} how many rows have it
 * @param keyOfRow for each stored row, the number of its key or {@link Vector#NO_ROW}
 */
@SuppressWarnings("ArrayRecordComponent") // It lives within one computation and is never compared.
record BlockKeys(List<String> keys, int[] firstRows, long[] counts, int[] keyOfRow) {
  static BlockKeys of(Vector mask, List<Vector> columns) {
    List<String[]> labels = columns.stream().map(Entries::labels).toList();
    var numbers = new HashMap<String, Integer>();
    var keys = new ArrayList<String>();
    var firstRows = new int[mask.size()];
    var counts = new long[mask.size()];
    var keyOfRow = new int[mask.size()];
    Arrays.fill(keyOfRow, Vector.NO_ROW);
    var scratch = new StringBuilder();
    for (int row : BitVector.copyTrueRows(mask).stream().toArray()) {
      String key = labels.size() == 1 ? labels.get(0)[row] : compose(labels, row, scratch);
      Integer known = numbers.putIfAbsent(key, keys.size());
      keyOfRow[row] = known == null ? keys.size() : known;
      counts[keyOfRow[row]]++;
      if (known == null) {
        firstRows[keys.size()] = row;
        keys.add(key);
      }
    }
    return new BlockKeys(
        keys, Arrays.copyOf(firstRows, keys.size()), Arrays.copyOf(counts, keys.size()), keyOfRow);
  }

  /** Each label follows its length, so that no text can pass for a boundary. */
  private static String compose(List<String[]> labels, int row, StringBuilder key) {
    key.setLength(0);
    for (String[] column : labels) {
      key.append(column[row].length()).append(':').append(column[row]);
    }
    return key.toString();
  }
}
