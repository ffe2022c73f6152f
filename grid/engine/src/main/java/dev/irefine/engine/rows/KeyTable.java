package dev.irefine.engine.rows;

import dev.irefine.model.vector.LabelBytes;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hash table, with linear probing, of the rows of some columns. A row's key is its labels: hashes
 * only find a candidate, and the labels are then compared in full.
 */
final class KeyTable {
  private final List<Vector> columns;
  private final long[] hashes;

  /** One more than a row, so that zero is a free slot. */
  private final int[] slots;

  /** An empty table. */
  KeyTable(List<Vector> columns) {
    this.columns = columns;
    hashes = hashes(columns);
    slots = new int[4 * Integer.highestOneBit(hashes.length + 1)];
  }

  /** The hash of each row's key. */
  static long[] hashes(List<Vector> columns) {
    var hashes = new long[columns.get(0).size()];
    columns.forEach(column -> LabelBytes.mixInto(hashes, column));
    return hashes;
  }

  /**
   * Adds some rows. Returns for each row the first added row with the same key, or {@link
   * Vector#NO_ROW} for a row that was not added.
   */
  int[] add(IntStream rows) {
    var firsts = new int[hashes.length];
    Arrays.fill(firsts, Vector.NO_ROW);
    for (int row : rows.toArray()) {
      int slot = slotOf(columns, row, hashes[row]);
      if (slots[slot] == 0) {
        slots[slot] = row + 1;
      }
      firsts[row] = slots[slot] - 1;
    }
    return firsts;
  }

  /** For each row of other columns, the first added row with its key, or {@link Vector#NO_ROW}. */
  int[] find(List<Vector> others) {
    long[] sought = hashes(others);
    var found = new int[sought.length];
    Arrays.setAll(found, row -> slots[slotOf(others, row, sought[row])] - 1);
    return found;
  }

  /**
   * The slot that holds the key of a row of {@code keys}, or else the free one where it belongs.
   */
  private int slotOf(List<Vector> keys, int row, long hash) {
    int slot = Long.hashCode(hash) & (slots.length - 1);
    while (slots[slot] != 0
        && !(hashes[slots[slot] - 1] == hash && equal(slots[slot] - 1, keys, row))) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean equal(int row, List<Vector> others, int otherRow) {
    boolean equal = true;
    for (int i = 0; equal && i < columns.size(); i++) {
      equal = LabelBytes.equal(columns.get(i), row, others.get(i), otherRow);
    }
    return equal;
  }
}
