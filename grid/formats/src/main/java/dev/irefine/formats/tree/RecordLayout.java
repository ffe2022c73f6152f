package dev.irefine.formats.tree;

import java.io.Serializable;

/**
 * How the records of a document become rows.
 *
 * @param rowDepth as {@link PathStatistics#rowDepth}
 * @param mayHaveHeader whether the first row may name the columns, if rows are lists of values
 * @param numbered whether to add a column of record numbers, to mark where each record starts
 */
record RecordLayout(
    RecordPath path, int rowDepth, boolean mayHaveHeader, boolean openRefine, boolean numbered)
    implements Serializable {
  RecordLayout withNumbers() {
    return new RecordLayout(path, rowDepth, mayHaveHeader, openRefine, /* numbered= */ true);
  }

  /**
   * Whether a list at this step of the path may hold labels for the rows next to it, as in pandas.
   */
  boolean takesLabels(int steps) {
    return steps + 1 == path.length() && rowDepth > 0 && mayHaveHeader && !openRefine;
  }

  /** Whether the input can be split among tasks, because no record depends on earlier ones. */
  boolean isSplittable() {
    return rowDepth == 0 && !openRefine && !numbered;
  }
}
