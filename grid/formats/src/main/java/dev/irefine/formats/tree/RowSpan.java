package dev.irefine.formats.tree;

/** The rows that a field or a branch has taken in the present record. It needs no resetting. */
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
