package dev.irefine.engine.rows;

/**
 * A stored row's block and its place there, as one long. Addresses rise in the order of the rows.
 */
public final class RowAddress {
  /** Of no row. */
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
