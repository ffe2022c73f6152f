package dev.irefine.engine.rows;

import dev.irefine.model.vector.LabelBytes;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hash table, with linear probing, of the rows of some columns. A row's key is its labels: hashes
 * only find a candidate, and the labels are then compared in full.
 */
final class KeyTable {
  private static final long FREE = 0;

  /** The slots of so many rows stay in the processor's cache from one loop to the next. */
  private static final int BATCH = 256;

  private final List<Vector> columns;

  /** The low half of a key's hash, above one more than its row, so that none is {@link #FREE}. */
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
    return match(columns, rows.toArray(), /* adding= */ true);
  }

  /** For each row of other columns, the first added row with its key, or {@link Vector#NO_ROW}. */
  int[] find(List<Vector> others) {
    return match(others, IntStream.range(0, others.get(0).size()).toArray(), /* adding= */ false);
  }

  /**
   * A large table spends its time waiting for memory. So the slots are read in one loop and the
   * labels in another, which lets the processor wait for many rows at once.
   */
  private int[] match(List<Vector> keys, int[] rows, boolean adding) {
    long[] hashes = hashes(keys);
    var matches = new int[hashes.length];
    Arrays.fill(matches, Vector.NO_ROW);
    for (int from = 0; from < rows.length; from += BATCH) {
      int[] batch = Arrays.copyOfRange(rows, from, Math.min(rows.length, from + BATCH));
      matchHashes(batch, hashes, adding, matches);
    }
    var unequal = new BitSet();
    for (int i = 0; i < columns.size(); i++) {
      LabelBytes.markUnequal(columns.get(i), matches, keys.get(i), unequal);
    }
    for (int row = unequal.nextSetBit(0); row >= 0; row = unequal.nextSetBit(row + 1)) {
      int slot = slotOf(hashes[row], firstSlot(hashes[row]));
      while (slots[slot] != FREE && !equal(rowIn(slots[slot]), keys, row)) {
        slot = slotOf(hashes[row], next(slot));
      }
      matches[row] = rowAt(slot, row, hashes[row], adding);
    }
    return matches;
  }

  /** Gives each of some rows the first row with its hash, which nearly always has its key. */
  private void matchHashes(int[] rows, long[] hashes, boolean adding, int[] matches) {
    var contents = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      contents[i] = slots[firstSlot(hashes[rows[i]])];
    }
    for (int i = 0; i < rows.length; i++) {
      long hash = hashes[rows[i]];
      matches[rows[i]] =
          contents[i] != FREE && hasHash(contents[i], hash)
              ? rowIn(contents[i])
              : rowAt(slotOf(hash, firstSlot(hash)), rows[i], hash, adding);
    }
  }

  /** The row in a slot. When adding, a free slot is first given to {@code row}. */
  private int rowAt(int slot, int row, long hash, boolean adding) {
    if (adding && slots[slot] == FREE) {
      slots[slot] = hash << Integer.SIZE | (row + 1);
    }
    return rowIn(slots[slot]);
  }

  /** The first slot from {@code start} on that is free or has a hash. */
  private int slotOf(long hash, int start) {
    int slot = start;
    while (slots[slot] != FREE && !hasHash(slots[slot], hash)) {
      slot = next(slot);
    }
    return slot;
  }

  private int firstSlot(long hash) {
    return Long.hashCode(hash) & (slots.length - 1);
  }

  private int next(int slot) {
    return (slot + 1) & (slots.length - 1);
  }

  private static boolean hasHash(long content, long hash) {
    return (int) (content >> Integer.SIZE) == (int) hash;
  }

  private static int rowIn(long content) {
    return (int) content - 1;
  }

  private boolean equal(int row, List<Vector> others, int otherRow) {
    boolean equal = true;
    for (int i = 0; equal && i < columns.size(); i++) {
      equal = LabelBytes.equal(columns.get(i), row, others.get(i), otherRow);
    }
    return equal;
  }
}
