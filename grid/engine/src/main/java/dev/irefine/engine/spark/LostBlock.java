package dev.irefine.engine.spark;

/**
 * A task's word to the driver that a block of an exchange is gone, as when its executor has died.
 * No task can make it again, for only the driver can start a shuffle.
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
