package dev.irefine.formats.csv;

import dev.irefine.formats.table.RecordFields;
import dev.irefine.formats.text.LineBreak;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.text.Delimiters;

/**
 * The fast reader, for valid UTF-8 in a {@linkplain CsvDialect#isSimple simple} dialect. It copies
 * nothing: fields are ranges of the bytes given, and it unescapes quoted ones in place. A test
 * holds it equal to Commons CSV.
 */
final class ByteScanner implements RecordReader {
  /** No UTF-8 has this byte, so it stands for a separator or a quote that the dialect lacks. */
  private static final byte ABSENT = (byte) 0xFF;

  private final byte[] bytes;
  private final byte separator;
  private final byte quote;
  private final LineBreak lineBreak;
  private final Delimiters delimiters;
  private final OddQuotes odd = new OddQuotes();
  private int position;

  ByteScanner(byte[] bytes, CsvDialect dialect) {
    this.bytes = bytes;
    this.separator = dialect.separator().isEmpty() ? ABSENT : (byte) dialect.separator().charAt(0);
    this.quote = dialect.quote() == CsvDialect.NONE ? ABSENT : (byte) dialect.quote();
    this.lineBreak = dialect.lineBreak();
    this.delimiters = new Delimiters(bytes, separator == ABSENT ? (byte) '\n' : separator);
  }

  static boolean isSpace(byte[] bytes, int from, int to) {
    for (int at = from; at < to; at++) {
      if ((bytes[at] & 0xFF) > ' ') {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean next(RecordFields record) {
    if (position == bytes.length) {
      return false;
    }
    record.reset(bytes);
    if (!lineBreak.isAt(bytes, position)) {
      position = readFields(record, position);
    }
    if (position < bytes.length) {
      position = Bytes.afterLineBreak(bytes, position);
    }
    return odd.unclosed == OddQuotes.NONE;
  }

  @Override
  public OddQuotes oddQuotes() {
    return odd;
  }

  /** Returns the end of the last field, as the methods below do of theirs. */
  private int readFields(RecordFields record, int first) {
    int end = first - 1;
    do {
      end = readField(record, end + 1);
    } while (end < bytes.length && bytes[end] == separator);
    return end;
  }

  private int readField(RecordFields record, int start) {
    if (start < bytes.length && bytes[start] == quote) {
      return readQuoted(record, start);
    }
    int end = endOfField(start);
    record.add(start, end);
    return end;
  }

  private int endOfField(int from) {
    int at = delimiters.find(from);
    while (at < bytes.length && bytes[at] == '\r' && !lineBreak.isAt(bytes, at)) {
      at = delimiters.find(at + 1);
    }
    return at;
  }

  private int readQuoted(RecordFields record, int open) {
    int close = FieldBounds.undoubled(bytes, open + 1, quote);
    if (close == bytes.length) {
      odd.unclosed = open;
      return close;
    }
    int end = endOfField(close + 1);
    boolean plain = Bytes.findOrLineBreak(bytes, open + 1, quote) == close;
    int endOfText = plain ? close : unescape(open + 1, close);
    if (isSpace(bytes, close + 1, end)) {
      record.add(open + 1, endOfText);
    } else {
      // Text follows the closing quote, so the quotes were part of the text.
      odd.closedEarly(open, bytes[endOfText - 1]);
      System.arraycopy(bytes, close, bytes, endOfText, end - close);
      record.add(open, endOfText + end - close);
    }
    return end;
  }

  /** Rewrites doubled quotes and the file's line breaks, and returns where the text now ends. */
  private int unescape(int from, int to) {
    int end = from;
    int at = from;
    while (at < to) {
      byte next = bytes[at++];
      if (next == quote) {
        at++;
      } else if (next == '\r' && lineBreak != LineBreak.LF && lineBreak.isAt(bytes, at - 1)) {
        at = Bytes.afterLineBreak(bytes, at - 1);
        next = '\n';
      }
      if (next == '\n') {
        odd.multiline = from - 1;
      }
      bytes[end++] = next;
    }
    return end;
  }
}
