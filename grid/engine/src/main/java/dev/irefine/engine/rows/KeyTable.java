package dev.irefine.engine.rows;

import dev.irefine.model.vector.LabelBytes;
import dev.irefine.model.vector.NumberVector;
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

  /** The low half of a key's hash, above one more than its row, so that zero is a free slot. */
  private final long[] slots;

  /** An empty table. */
  KeyTable(List<Vector> columns) {
    this(columns, new NumberVector(new long[4 * Integer.highestOneBit(columns.get(0).size() + 1)]));
  }

  /** A table that was built earlier, from its {@link #slots}. */
  KeyTable(List<Vector> columns, Vector slots) {
    this.columns = columns;
    this.slots = NumberVector.longsOf(slots);
  }

  /** The hash of each row's key. */
  static long[] hashes(List<Vector> columns) {
    var hashes = new long[columns.get(0).size()];
    columns.forEach(column -> LabelBytes.mixInto(hashes, column));
    return hashes;
  }

  /** The table in a form that can be stored. */
  Vector slots() {
    return new NumberVector(slots);
  }

  /**
   * Adds some rows. Returns for each row the first added row with the same key, or {@link
   * Vector#NO_ROW} for a row that was not added.
   */
  int[] add(IntStream rows) {
    long[] hashes = hashes(columns);
    var firsts = new int[hashes.length];
    Arrays.fill(firsts, Vector.NO_ROW);
    for (int row : rows.toArray()) {
      int slot = slotOf(columns, row, hashes[row]);
      if (slots[slot] == 0) {
        slots[slot] = hashes[row] << Integer.SIZE | (row + 1);
      }
      firsts[row] = rowIn(slot);
    }
    return firsts;
  }

  /** For each row of other columns, the first added row with its key, or {@link Vector#NO_ROW}. */
  int[] find(List<Vector> others) {
    long[] sought = hashes(others);
    var found = new int[sought.length];
    for (int row = 0; row < found.length; row++) {
      found[row] = rowIn(slotOf(others, row, sought[row]));
    }
    return found;
  }

  private int rowIn(int slot) {
    return (int) slots[slot] - 1;
  }

  /**
   * The slot that holds the key of a row of {@code keys}, or else the free one where it belongs.
   */
  private int slotOf(List<Vector> keys, int row, long hash) {
    int slot = Long.hashCode(hash) & (slots.length - 1);
    while (slots[slot] != 0
        && !((int) (slots[slot] >> Integer.SIZE) == (int) hash && equal(rowIn(slot), keys, row))) {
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
