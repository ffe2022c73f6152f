package dev.irefine.grid.format.tree;

/** A column of a tree's table, and how the records have filled it. */
final class Field {
  final int index;
  final Claim claim = new Claim();
  String name;

  long cells;

  /** The cells that are not blank, and those of them that stand in the first row of a record. */
  long filled;

  long filledFirst;

  Field(int index, String name) {
    this.index = index;
    this.name = name;
  }

  /** Whether it marks the start of each record and nothing else, as a record's key must. */
  boolean isKey(long records) {
    return filled == records && filledFirst == records;
  }
}
