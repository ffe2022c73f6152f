package dev.irefine.formats.csv;

import dev.irefine.formats.table.RecordFields;
import java.io.Serializable;
import java.util.function.Consumer;

/**
 * Reads spans of a file, and watches for quotes that the sample could not foresee.
 *
 * @param guessed whether the quote was guessed. A given one is taken at its word
 */
record QuoteCheck(CsvFile file, SwallowedRows swallowed, boolean guessed) implements Serializable {
  static final long NOWHERE = Long.MAX_VALUE;

  /**
   * The position in the file of the first opening quote of each kind, or {@link #NOWHERE}.
   *
   * @param swallowing one that seems to make several rows one cell
   * @param backslashed one that closes at a quote that a backslash seems to escape
   * @param ignored the record of one that encloses a separator, where quotes were taken for text
   */
  record Doubts(long unclosed, long swallowing, long backslashed, long ignored)
      implements Serializable {
    Doubts plus(Doubts other) {
      return new Doubts(
          Math.min(unclosed, other.unclosed),
          Math.min(swallowing, other.swallowing),
          Math.min(backslashed, other.backslashed),
          Math.min(ignored, other.ignored));
    }

    /**
     * A span that ends inside quotes is refused, so even a wrong split could not misread a file.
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

  Doubts read(ByteRange span, Consumer<RecordFields> sink) {
    RecordReader records = file.open(span);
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
        ignored = file.skip(span.from(), index);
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
    return new Doubts(
        inFile(span, odd.unclosed),
        inFile(span, swallowing),
        inFile(span, odd.backslashed),
        ignored);
  }

  private long inFile(ByteRange span, int position) {
    return position == OddQuotes.NONE ? NOWHERE : file.positionOf(span, position);
  }
}
