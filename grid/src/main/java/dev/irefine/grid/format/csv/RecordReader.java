package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Fields;

/** Reads the records of some bytes that begin at the start of one. */
interface RecordReader {
  int NONE = -1;

  /** Fills in the next record, unless the bytes have ended or a quote is never closed. */
  boolean next(Fields record);

  /** The position of the quote that was never closed, or {@link #NONE}. */
  int unclosedQuote();

  /**
   * The position of the first quote that closed on a later line and in the middle of a field, or
   * {@link #NONE}. Most likely it lacks its own partner and has swallowed the rows between.
   */
  int runawayQuote();
}
