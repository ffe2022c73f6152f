package dev.irefine.engine.rows;

import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The hash table that a {@link HashJoin} builds over its right side. It is made of vectors, so that
 * it can be stored.
 *
 * @param entries as {@link KeyBuckets} makes them, with {@code width} key columns
 * @param totals at each key's first entry, how many rows have that key in all blocks
 */
record KeyIndex(List<Vector> entries, int width, Vector slots, Vector totals) {
  static KeyIndex of(List<Vector> entries, int width) {
    var table = new KeyTable(keys(entries, width));
    long[] counts = NumberVector.longsOf(entries.get(1));
    int[] firsts = table.add(IntStream.range(0, counts.length));
    var totals = new long[counts.length];
    for (int entry = 0; entry < counts.length; entry++) {
      totals[firsts[entry]] += counts[entry];
    }
    return new KeyIndex(entries, width, table.slots(), new NumberVector(totals));
  }

  /** For each row of some key columns, its row in {@link #matches}, or {@link Vector#NO_ROW}. */
  int[] find(List<Vector> sought) {
    return new KeyTable(keys(entries, width), slots).find(sought);
  }

  /** The address of a key's first right row, the number of its rows, and the carried cells. */
  List<Vector> matches() {
    var matches = new ArrayList<>(List.of(entries.get(0), totals));
    matches.addAll(ShuffleBlocks.from(KeyBuckets.HEADER_VECTORS + width, entries));
    return matches;
  }

  private static List<Vector> keys(List<Vector> entries, int width) {
    return entries.subList(KeyBuckets.HEADER_VECTORS, KeyBuckets.HEADER_VECTORS + width);
  }
}
