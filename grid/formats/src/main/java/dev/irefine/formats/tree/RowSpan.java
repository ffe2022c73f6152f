package dev.irefine.formats.tree;

/**
 * The rows that a column or a branch occupies in the current record. It resets itself when the record number changes.
 */
final class RowSpan {
  private long record = -1;
  private int end;

  /** The first free row from the wanted one on. */
  int free(long present, int wanted) {
    return record == present ? Math.max(end, wanted) : wanted;
  }

  void takeUpTo(long present, int row) {
    record = present;
    end = row;
  }
}
