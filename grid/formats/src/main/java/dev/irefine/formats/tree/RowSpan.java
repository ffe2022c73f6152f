package dev.irefine.formats.tree;

/**
 * The rows that a column or a branch occupies in the current record. It resets itself when the
 * record number changes.
 */
final class RowSpan {
  private long record = -1;
  private int end;

  /** The first free row from the wanted one on. */
  int free(long current, int wanted) {
    return record == current ? Math.max(end, wanted) : wanted;
  }

  void takeUpTo(long current, int row) {
    record = current;
    end = row;
  }
}
