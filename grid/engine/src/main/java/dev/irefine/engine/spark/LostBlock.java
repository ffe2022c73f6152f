package dev.irefine.engine.spark;

/**
 * Thrown by a task to tell the driver that a block made by an {@link Exchange} is gone, as when its
 * executor has died. The task cannot recompute the block, since only the driver can start a
 * shuffle.
 */
final class LostBlock extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ColumnVersion version;
  private final int index;

  LostBlock(ColumnVersion version, int index) {
    super("Block " + index + " of " + version + " is lost, and will be shuffled again");
    this.version = version;
    this.index = index;
  }

  ColumnVersion version() {
    return version;
  }

  int index() {
    return index;
  }
}
