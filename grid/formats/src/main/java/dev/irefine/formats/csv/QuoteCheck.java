package dev.irefine.formats.csv;

import dev.irefine.formats.table.RecordFields;
import java.io.Serializable;
import java.util.function.Consumer;

/**
 * Reads ranges of a file, and reports misplaced quotes, which may lie beyond the sniffed lines.
 *
 * @param guessed whether the quote was guessed. A quote that the user gave is not questioned
 */
record QuoteCheck(CsvFile file, SwallowedRows swallowed, boolean guessed) implements Serializable {
  static final long NOWHERE = Long.MAX_VALUE;

  /**
   * The position in the file of the first opening quote of each kind, or {@link #NOWHERE}.
   *
   * @param swallowing a quote that seems to make several rows one cell
   * @param backslashed a quote that closes at a quote that a backslash seems to escape
   * @param ignored the record of a quote that encloses a separator, where quotes were taken for
   *     text
   */
  record SuspectQuotes(long unclosed, long swallowing, long backslashed, long ignored)
      implements Serializable {
    SuspectQuotes plus(SuspectQuotes other) {
      return new SuspectQuotes(
          Math.min(unclosed, other.unclosed),
          Math.min(swallowing, other.swallowing),
          Math.min(backslashed, other.backslashed),
          Math.min(ignored, other.ignored));
    }

    /**
     * A range that ends inside quotes is refused, so even a wrong split could not misread a file.
     */
    void refuse(CsvFile file) {
      if (swallowing < unclosed) {
        throw file.badQuote(
            swallowing,
            "closes on a later line, and would make the rows between into one cell. If quotes are ordinary text in this file, give --quote none. If the cell is right, give --quote "
                + GivenDialect.spell(file.dialect().quote())
                + ". Otherwise close or remove that quote.");
      } else if (unclosed != NOWHERE) {
        throw file.badQuote(
            unclosed,
            "is never closed. Close or remove it. If quotes are ordinary text in this file, give --quote none.");
      } else if (ignored != NOWHERE) {
        throw file.badQuote(
            ignored,
            "encloses a field, but a quote further up encloses nothing. Close or remove the stray quote, or give --quote none to read all quotes as text.");
      }
    }
  }

  SuspectQuotes read(ByteRange range, Consumer<RecordFields> sink) {
    RecordReader records = file.open(range);
    OddQuotes odd = records.oddQuotes();
    var record = new RecordFields();
    int swallowing = OddQuotes.NONE;
    boolean unquoted = guessed && file.dialect().quote() == CsvDialect.NONE;
    long ignored = NOWHERE;
    for (int index = 0; records.next(record); index++) {
      if (unquoted
          && ignored == NOWHERE
          && record.size() > swallowed.types().size()
          && QuoteFaults.splitsQuoted(record.toStrings(), '"')) {
        ignored = file.skip(range.from(), index);
      }
      if (odd.multiline != OddQuotes.NONE) {
        if (guessed
            && swallowing == OddQuotes.NONE
            && (odd.runaway != OddQuotes.NONE || swallowed.areIn(record))) {
          swallowing = odd.runaway == OddQuotes.NONE ? odd.multiline : odd.runaway;
        }
        odd.multiline = OddQuotes.NONE;
      }
      sink.accept(record);
    }
    return new SuspectQuotes(
        inFile(range, odd.unclosed),
        inFile(range, swallowing),
        inFile(range, odd.backslashed),
        ignored);
  }

  private long inFile(ByteRange range, int position) {
    return position == OddQuotes.NONE ? NOWHERE : file.positionOf(range, position);
  }
}
