package dev.irefine.formats.tree;

/** A column of a tree's table, and how the records have filled it. */
final class TreeColumn {
  final int index;
  final RowSpan claim = new RowSpan();
  String name;

  long cells;

  /** The cells that are not blank, and those of them that stand in the first row of a record. */
  long filled;

  long filledFirst;

  TreeColumn(int index, String name) {
    this.index = index;
    this.name = name;
  }

  /** Whether it marks the start of each record and nothing else, as a record's key must. */
  boolean isKey(long records) {
    return filled == records && filledFirst == records;
  }
}
