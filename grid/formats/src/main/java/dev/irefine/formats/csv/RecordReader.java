package dev.irefine.formats.csv;

import dev.irefine.formats.table.RecordFields;

/** Reads the records of some UTF-8 that begins at the start of one. */
interface RecordReader {
  /** Fills in the next record, unless the bytes have ended or a quote is never closed. */
  boolean next(RecordFields record);

  /** The suspect quotes in the records read so far. */
  OddQuotes oddQuotes();
}
