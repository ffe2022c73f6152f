package dev.irefine.engine.index;

import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;

/**
 * Rank and select over one block of a mask: converts between the position of a stored row and its
 * position among the rows that the mask selects.
 */
public final class RowRanks {
  private final int[] rows;
  private final int[] before;

  public RowRanks(Vector mask) {
    rows = BitVector.copyTrueRows(mask).stream().toArray();
    before = new int[mask.size() + 1];
    Arrays.stream(rows).forEach(row -> before[row + 1] = 1);
    for (int row = 1; row < before.length; row++) {
      before[row] += before[row - 1];
    }
  }

  /** How many rows of the mask come before this row, which may be one past the last. */
  public int before(int row) {
    return before[row];
  }

  /** The stored row that has this many rows of the mask before it. */
  public int row(int rank) {
    return rows[rank];
  }
}
