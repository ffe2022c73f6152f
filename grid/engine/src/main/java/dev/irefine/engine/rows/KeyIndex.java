package dev.irefine.engine.rows;

import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The hash table that a {@link HashJoin} builds over entries of its right side. */
final class KeyIndex {
  private final KeyTable keys;
  private final List<Vector> matches;

  /**
   * Builds the table.
   *
   * @param entries as {@link KeyBuckets} makes them, with {@code width} key columns
   */
  KeyIndex(List<Vector> entries, int width) {
    int keysEnd = KeyBuckets.HEADER_VECTORS + width;
    keys = new KeyTable(entries.subList(KeyBuckets.HEADER_VECTORS, keysEnd));
    long[] counts = NumberVector.longsOf(entries.get(1));
    int[] firsts = keys.add(IntStream.range(0, counts.length));
    var totals = new long[counts.length];
    for (int entry = 0; entry < counts.length; entry++) {
      totals[firsts[entry]] += counts[entry];
    }
    matches = new ArrayList<>(List.of(entries.get(0), new NumberVector(totals)));
    matches.addAll(ShuffleBlocks.from(keysEnd, entries));
  }

  /** For each row of some key columns, its row in {@link #matches}, or {@link Vector#NO_ROW}. */
  int[] find(List<Vector> sought) {
    return keys.find(sought);
  }

  /** The address of a key's first right row, the number of its rows, and the carried cells. */
  List<Vector> matches() {
    return matches;
  }
}
