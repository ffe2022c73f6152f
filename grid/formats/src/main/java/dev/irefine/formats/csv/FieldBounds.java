package dev.irefine.formats.csv;

import dev.irefine.model.text.Bytes;
import java.util.Arrays;

/** Finds where fields start and end in some bytes, in any dialect. */
final class FieldBounds {
  private final byte[] bytes;
  private final byte[] delimiter;
  private final CsvDialect dialect;
  private final boolean paddedAfter;
  private final boolean paddedBefore;
  private final boolean escapes;

  /**
   * @param delimiter the dialect's, as these bytes spell it
   */
  FieldBounds(byte[] bytes, byte[] delimiter, CsvDialect dialect) {
    this.bytes = bytes;
    this.delimiter = delimiter;
    this.dialect = dialect;
    this.paddedAfter = dialect.isPaddedAfter();
    this.paddedBefore = dialect.isPaddedBefore();
    this.escapes = dialect.hasEscapeCharacter();
  }

  /** The first quote that is not doubled, or else the length of the array. */
  static int undoubled(byte[] bytes, int from, byte quote) {
    int at = Bytes.find(bytes, from, quote);
    while (at + 1 < bytes.length && bytes[at + 1] == quote) {
      at = Bytes.find(bytes, at + 2, quote);
    }
    return at;
  }

  /** Where the text of a field starts, which is after any padding. */
  int start(int field) {
    int at = field;
    while (paddedAfter && at < bytes.length && isPadding(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Where the text of a field without quotes ends, which is before any padding. */
  int trimmed(int start, int end) {
    int at = end;
    while (paddedBefore && at > start && isPadding(bytes[at - 1]) && !isEscapeAt(at - 2)) {
      at--;
    }
    return at;
  }

  boolean isQuoteAt(int at) {
    return at < bytes.length && bytes[at] == dialect.quote() && dialect.quote() != CsvDialect.NONE;
  }

  boolean isEscapeAt(int at) {
    return escapes && at >= 0 && at + 1 < bytes.length && bytes[at] == dialect.escape();
  }

  /** The first separator or line break that is not escaped, or else the length of the array. */
  int end(int from) {
    int at = from;
    while (!endsField(at)) {
      at = isEscapeAt(at) ? Bytes.afterLineBreak(bytes, at + 1) : at + 1;
    }
    return at;
  }

  boolean isSeparatorAt(int at) {
    int end = at + delimiter.length;
    return end > at
        && end <= bytes.length
        && bytes[at] == delimiter[0]
        && Arrays.equals(bytes, at, end, delimiter, 0, delimiter.length);
  }

  int afterSeparator(int at) {
    return at + delimiter.length;
  }

  /** Whether a quote comes first in its field. It holds for a simple dialect only. */
  boolean opensField(int at) {
    return at == 0
        || dialect.lineBreak().isAt(bytes, at - 1)
        || (at >= delimiter.length && isSeparatorAt(at - delimiter.length));
  }

  /** The quote that closes one that is open at a position, or else the length of the array. */
  int closingQuote(int from) {
    byte quote = (byte) dialect.quote();
    if (dialect.quote() == CsvDialect.NONE) {
      return bytes.length;
    } else if (dialect.escape() == dialect.quote()) {
      return undoubled(bytes, from, quote);
    }
    int at = from;
    while (at < bytes.length) {
      if (isEscapeAt(at) || (escapes && bytes[at] == quote && isQuoteAt(at + 1))) {
        at += 2;
      } else if (bytes[at] == quote && (escapes || isLastInField(at))) {
        return at;
      } else {
        at++;
      }
    }
    return bytes.length;
  }

  private boolean isLastInField(int quote) {
    int at = quote + 1;
    while (!endsField(at) && bytes[at] == ' ') {
      at++;
    }
    return endsField(at);
  }

  private boolean endsField(int at) {
    return at >= bytes.length || isSeparatorAt(at) || dialect.lineBreak().isAt(bytes, at);
  }

  private boolean isPadding(byte next) {
    return next == ' ' || (next == '\t' && delimiter[0] != '\t');
  }
}
