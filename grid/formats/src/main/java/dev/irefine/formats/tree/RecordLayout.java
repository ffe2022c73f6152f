package dev.irefine.formats.tree;

import java.io.Serializable;

/**
 * How the records of a document become rows.
 *
 * @param rowDepth as {@link PathStatistics#rowDepth}
 * @param mayHaveHeader whether the first of such rows may name the columns
 * @param numbered whether a column of numbers is to mark the start of each record
 */
record RecordLayout(
    RecordPath path, int rowDepth, boolean mayHaveHeader, boolean openRefine, boolean numbered)
    implements Serializable {
  RecordLayout withNumbers() {
    return new RecordLayout(path, rowDepth, mayHaveHeader, openRefine, /* numbered= */ true);
  }

  /** Whether a list so far along the path may label the rows beside it, as in pandas. */
  boolean takesLabels(int steps) {
    return steps + 1 == path.length() && rowDepth > 0 && mayHaveHeader && !openRefine;
  }

  /** Whether a task needs nothing from the records before its own. */
  boolean isSplittable() {
    return rowDepth == 0 && !openRefine && !numbered;
  }
}
