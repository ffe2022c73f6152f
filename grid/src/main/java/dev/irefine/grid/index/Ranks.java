package dev.irefine.grid.index;

import dev.irefine.grid.vector.BitVector;
import dev.irefine.grid.vector.Vector;
import java.util.Arrays;

/** Converts between a stored row of a block and its place among the rows of a mask. */
public final class Ranks {
  private final int[] rows;

  public Ranks(Vector mask) {
    rows = BitVector.copyTrueRows(mask).stream().toArray();
  }

  /** How many rows of the mask come before this row. */
  public int before(int row) {
    int found = Arrays.binarySearch(rows, row);
    return found >= 0 ? found : -found - 1;
  }

  /** The stored row that has this many rows of the mask before it. */
  public int row(int rank) {
    return rows[rank];
  }
}
