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
    hashes = new long[columns.get(0).size()];
    columns.forEach(column -> LabelBytes.mixInto(hashes, column));
    slots = new int[4 * Integer.highestOneBit(hashes.length + 1)];
  }

  /**
   * Adds some rows. Returns for each row the first added row with the same key, or {@link
   * Vector#NO_ROW} for a row that was not added.
   */
  int[] add(IntStream rows) {
    var firsts = new int[hashes.length];
    Arrays.fill(firsts, Vector.NO_ROW);
    for (int row : rows.toArray()) {
      int slot = slotOf(this, row);
      if (slots[slot] == 0) {
        slots[slot] = row + 1;
      }
      firsts[row] = slots[slot] - 1;
    }
    return firsts;
  }

  /** For each row of other columns, the first added row with its key, or {@link Vector#NO_ROW}. */
  int[] find(List<Vector> others) {
    var probe = new KeyTable(others);
    return IntStream.range(0, probe.hashes.length)
        .map(row -> slots[slotOf(probe, row)] - 1)
        .toArray();
  }

  /**
   * A row's hash partition. It uses the high bits, and leaves the low ones to that bucket's table.
   */
  int bucketOf(int row, int buckets) {
    return (int) (((hashes[row] >>> Integer.SIZE) * buckets) >>> Integer.SIZE);
  }

  /** The slot that holds a row's key, or else the free one where it belongs. */
  private int slotOf(KeyTable owner, int row) {
    int slot = Long.hashCode(owner.hashes[row]) & (slots.length - 1);
    while (slots[slot] != 0 && !equal(slots[slot] - 1, owner, row)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private boolean equal(int row, KeyTable other, int otherRow) {
    boolean equal = hashes[row] == other.hashes[otherRow];
    for (int i = 0; equal && i < columns.size(); i++) {
      equal = LabelBytes.equal(columns.get(i), row, other.columns.get(i), otherRow);
    }
    return equal;
  }
}
