package dev.irefine.engine.rows;

import dev.irefine.engine.state.Offsets;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;

/**
 * Packs a stored row's block index and its position in the block into one long. Addresses sort in
 * row order.
 */
public final class RowAddress {
  /** The address that stands for no row. */
  public static final long NONE = -1;

  private RowAddress() {}

  public static long of(int block, int row) {
    return (long) block << Integer.SIZE | row;
  }

  /** The address of each row of a block. */
  static Vector allIn(int block, int rows) {
    var addresses = new long[rows];
    for (int row = 0; row < rows; row++) {
      addresses[row] = of(block, row);
    }
    return new NumberVector(addresses);
  }

  /** How many stored rows come before an address. */
  static long position(long address, Offsets stored) {
    return stored.start(block(address)) + row(address);
  }

  public static int block(long address) {
    return (int) (address >> Integer.SIZE);
  }

  public static int row(long address) {
    return (int) address;
  }
}
