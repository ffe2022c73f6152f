package dev.irefine.grid.format.csv;

import dev.irefine.grid.format.Fields;
import dev.irefine.grid.format.text.LineBreak;
import dev.irefine.grid.text.Bytes;
import dev.irefine.grid.text.Delimiters;
import java.util.stream.IntStream;

/**
 * The fast reader, for valid UTF-8 with an ASCII separator. It copies nothing: fields are ranges of
 * the bytes given, and it unescapes quoted ones in place. A test holds it equal to {@link
 * CommonsReader}.
 */
final class ByteScanner implements RecordReader {
  private static final byte QUOTE = '"';

  private final byte[] bytes;
  private final byte separator;
  private final LineBreak lineBreak;
  private final Delimiters delimiters;
  private int position;
  private int unclosedQuote = NONE;
  private int runawayQuote = NONE;

  ByteScanner(byte[] bytes, Dialect dialect) {
    this.bytes = bytes;
    this.separator = (byte) dialect.separator();
    this.lineBreak = dialect.lineBreak();
    this.delimiters = new Delimiters(bytes, separator);
  }

  @Override
  public boolean next(Fields record) {
    if (position == bytes.length) {
      return false;
    }
    record.reset(bytes);
    if (!lineBreak.isAt(bytes, position)) {
      readField(record);
      while (position < bytes.length && bytes[position] == separator) {
        position++;
        readField(record);
      }
    }
    if (position < bytes.length) {
      position = Bytes.afterLineBreak(bytes, position);
    }
    return unclosedQuote == NONE;
  }

  @Override
  public int unclosedQuote() {
    return unclosedQuote;
  }

  @Override
  public int runawayQuote() {
    return runawayQuote;
  }

  private void readField(Fields record) {
    int start = position;
    if (start < bytes.length && bytes[start] == QUOTE) {
      readQuoted(record, start);
    } else {
      position = endOfField(start);
      record.add(start, position);
    }
  }

  private int endOfField(int from) {
    int at = delimiters.find(from);
    while (at < bytes.length && bytes[at] == '\r' && !lineBreak.isAt(bytes, at)) {
      at = delimiters.find(at + 1);
    }
    return at;
  }

  private void readQuoted(Fields record, int open) {
    int close = RecordEnds.closingQuote(bytes, open + 1);
    if (close == bytes.length) {
      unclosedQuote = open;
      position = close;
      return;
    }
    position = endOfField(close + 1);
    boolean plain = Bytes.findOrLineBreak(bytes, open + 1, QUOTE) == close;
    int end = plain ? close : unescape(open + 1, close);
    if (isSpace(close + 1, position)) {
      record.add(open + 1, end);
    } else {
      keepQuotes(record, open, end, close);
    }
  }

  /** Text follows the closing quote, so the quotes were part of the text. */
  private void keepQuotes(Fields record, int open, int end, int close) {
    System.arraycopy(bytes, close, bytes, end, position - close);
    if (runawayQuote == NONE && hasLineBreak(open, end)) {
      runawayQuote = open;
    }
    record.add(open, end + position - close);
  }

  /** Rewrites doubled quotes and the file's line breaks, and returns where the text now ends. */
  private int unescape(int from, int to) {
    int end = from;
    int at = from;
    while (at < to) {
      byte next = bytes[at++];
      if (next == QUOTE) {
        at++;
      } else if (next == '\r' && lineBreak != LineBreak.LF && lineBreak.isAt(bytes, at - 1)) {
        at = Bytes.afterLineBreak(bytes, at - 1);
        next = '\n';
      }
      bytes[end++] = next;
    }
    return end;
  }

  private boolean isSpace(int from, int to) {
    for (int at = from; at < to; at++) {
      if ((bytes[at] & 0xFF) > ' ') {
        return false;
      }
    }
    return true;
  }

  private boolean hasLineBreak(int from, int to) {
    return IntStream.range(from, to).anyMatch(at -> bytes[at] == '\n');
  }
}
