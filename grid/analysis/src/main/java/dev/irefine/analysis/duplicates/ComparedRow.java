package dev.irefine.analysis.duplicates;

import java.util.Comparator;

/**
 * A row as matching sees it. It has a value for each <em>key</em>: first the compared columns, and
 * then the keys that serve only for blocking.
 */
final class ComparedRow {
  /** An order that depends on the rows' content, so that results do not depend on a sort. */
  static final Comparator<ComparedRow> BY_HASH =
      Comparator.comparingLong(ComparedRow::hash).thenComparingLong(ComparedRow::index);

  private final long index;
  private final ComparedValue[] values;
  private final int columns;
  private final long hash;

  /** A Bloom filter of the values in the compared columns. */
  private final long filter;

  ComparedRow(long index, ComparedValue[] values, int columns) {
    this.index = index;
    this.values = values;
    this.columns = columns;
    long mixed = 0;
    long bits = 0;
    for (int column = 0; column < columns; column++) {
      mixed = Hashes.mix(mixed, values[column].hash());
      bits |= 1L << values[column].hash();
    }
    hash = mixed;
    filter = bits;
  }

  long index() {
    return index;
  }

  long hash() {
    return hash;
  }

  int keys() {
    return values.length;
  }

  int columns() {
    return columns;
  }

  ComparedValue value(int key) {
    return values[key];
  }

  boolean shares(int key, ComparedRow other) {
    return !values[key].isBlank() && values[key].hasTextOf(other.values[key]);
  }

  /** The shared key that the fewest rows have, the first among equals, or -1 if there is none. */
  int rarestSharedKey(ComparedRow other) {
    int rarest = -1;
    for (int key = 0; key < values.length; key++) {
      if (shares(key, other) && (rarest < 0 || values[key].count() < values[rarest].count())) {
        rarest = key;
      }
    }
    return rarest;
  }

  MatchLevel compare(int column, ComparedRow other) {
    MatchLevel best = bestPossible(column, other);
    if (best == MatchLevel.SAME || !best.isAlike()) {
      return best;
    }
    MatchLevel found = values[column].compare(other.values[column]);
    return found == MatchLevel.DIFFERENT ? movedOrDifferent(column, other) : found;
  }

  /** A quick bound on {@link #compare}. */
  MatchLevel bestPossible(int column, ComparedRow other) {
    ComparedValue mine = values[column];
    ComparedValue theirs = other.values[column];
    if (mine.isBlank() || theirs.isBlank()) {
      return MatchLevel.BLANK;
    } else if (mine.hasTextOf(theirs)) {
      return MatchLevel.SAME;
    }
    MatchLevel best = mine.bestPossible(theirs);
    return best == MatchLevel.DIFFERENT ? movedOrDifferent(column, other) : best;
  }

  /** The count of the commoner of the two values, on which the weight of their agreement rests. */
  int count(int column, ComparedRow other) {
    return Math.max(values[column].count(), other.values[column].count());
  }

  private MatchLevel movedOrDifferent(int column, ComparedRow other) {
    if ((other.filter & (1L << values[column].hash())) != 0) {
      for (int elsewhere = 0; elsewhere < columns; elsewhere++) {
        if (values[column].hasTextOf(other.values[elsewhere]) && !shares(elsewhere, other)) {
          return MatchLevel.MOVED;
        }
      }
    }
    return MatchLevel.DIFFERENT;
  }
}
