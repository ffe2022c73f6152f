package dev.irefine.engine.rows;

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

  public static int block(long address) {
    return (int) (address >> Integer.SIZE);
  }

  public static int row(long address) {
    return (int) address;
  }
}
