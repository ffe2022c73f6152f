package dev.irefine.formats.tree;

/** A column made from a JSON or XML document, with counts of its cells. */
final class TreeColumn {
  final int index;
  final RowSpan span = new RowSpan();
  String name;

  long cells;

  /** The number of non-blank cells. The next field counts those in the first row of a record. */
  long filled;

  long filledFirst;

  TreeColumn(int index, String name) {
    this.index = index;
    this.name = name;
  }

  /**
   * Whether the column is filled in the first row of every record and nowhere else, as a record key
   * must be.
   */
  boolean isKey(long records) {
    return filled == records && filledFirst == records;
  }
}
