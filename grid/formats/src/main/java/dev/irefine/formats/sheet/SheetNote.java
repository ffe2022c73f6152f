package dev.irefine.formats.sheet;

import dev.irefine.formats.stream.RowSink;
import dev.irefine.model.error.Words;

/** The features of a sheet that a table cannot show. A load counts them and tells the user. */
public enum SheetNote {
  MERGED_ROWS,
  HIDDEN_ROW,
  ERROR,
  UNCALCULATED,

  /**
   * A formula in a sheet where every result is 0 or empty, which suggests that none was calculated.
   */
  PLACEHOLDER_RESULT;

  void report(long count, RowSink sink) {
    switch (this) {
      case MERGED_ROWS ->
          sink.note(
              "Rows are merged in %s. Only the first row of each holds the value; %%fill-down repeats it."
                  .formatted(Words.count(count, "place")));
      case HIDDEN_ROW ->
          sink.note("Read " + Words.count(count, "row") + " that the sheet hides or filters out.");
      case ERROR ->
          sink.note(
              "The sheet shows an error in %s. %%facet COLUMN --error selects such cells."
                  .formatted(Words.count(count, "cell")));
      case PLACEHOLDER_RESULT ->
          sink.warn(
              "The sheet has %s, and every result is 0 or empty. The program that wrote the file may not have calculated them. Open it in a spreadsheet program, recalculate and save it."
                  .formatted(Words.count(count, "formula")));
      case UNCALCULATED ->
          sink.warn(
              "The file has no result for %s, which became errors. Open it in a spreadsheet program and save it."
                  .formatted(Words.count(count, "formula")));
    }
  }
}
