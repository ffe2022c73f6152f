package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.text.LineBreak;
import dev.irefine.grid.format.text.TextFile;
import dev.irefine.grid.text.Bytes;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds where records end without reading their fields: it looks only at quotes and line breaks. It
 * works on a {@linkplain TextFile#outline outline} that starts at the start of a line.
 */
final class RecordEnds {
  static final int NONE = -1;

  private static final byte QUOTE = '"';

  private final byte[] bytes;
  private final byte[] separator;
  private final LineBreak lineBreak;
  private int position;
  private boolean inQuotes;

  RecordEnds(byte[] bytes, byte[] separator, LineBreak lineBreak) {
    this.lineBreak = lineBreak;
    this.bytes = bytes;
    this.separator = separator;
  }

  /** The first quote that is not doubled, or else the length of the array. */
  static int closingQuote(byte[] bytes, int from) {
    int quote = Bytes.find(bytes, from, QUOTE);
    while (quote + 1 < bytes.length && bytes[quote + 1] == QUOTE) {
      quote = Bytes.find(bytes, quote + 2, QUOTE);
    }
    return quote;
  }

  /** Reads on as if a quote had just opened. */
  void enterQuotes() {
    int close = closingQuote(bytes, position);
    inQuotes = close == bytes.length;
    position = close + 1;
  }

  /** The position after the next line break outside quotes, or {@link #NONE}. */
  int next() {
    int at;
    while ((at = lineBreak.findOr(bytes, position, QUOTE)) < bytes.length) {
      if (bytes[at] != QUOTE) {
        position = Bytes.afterLineBreak(bytes, at);
        return position;
      }
      position = at + 1;
      if (startsField(at)) {
        enterQuotes();
      }
    }
    return NONE;
  }

  /** Every position that {@link #next} has yet to give. */
  int[] rest() {
    IntStream.Builder ends = IntStream.builder();
    for (int end = next(); end != NONE; end = next()) {
      ends.add(end);
    }
    return ends.build().toArray();
  }

  /** Whether the bytes ended inside quotes, once there is no next record. */
  boolean endedInQuotes() {
    return inQuotes;
  }

  private boolean startsField(int at) {
    int before = at - separator.length;
    return at == 0
        || lineBreak.isAt(bytes, at - 1)
        || (before >= 0 && Arrays.equals(bytes, before, at, separator, 0, separator.length));
  }
}
