package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.table.RecordFields;
import dev.irefine.formats.text.LineBreak;
import dev.irefine.model.text.Bytes;
import java.util.BitSet;

/**
 * The reader of any dialect. It unescapes fields in place, as {@link ByteScanner} does, and tells
 * how each was written, which the sniffer needs.
 */
final class DialectScanner implements RecordReader {
  /** The letters that MySQL and PostgreSQL write after a backslash, and what they stand for. */
  private static final String LETTERS = "nrt0";

  private static final String CONTROLS = "\n\r\t\0";

  private final byte[] bytes;
  private final CsvDialect dialect;
  private final FieldBounds fields;
  private final String escapable;
  private final OddQuotes odd = new OddQuotes();
  private final BitSet quoted = new BitSet();
  private int needlessEscapes;
  private int position;

  DialectScanner(byte[] bytes, CsvDialect dialect) {
    this.bytes = bytes;
    this.dialect = dialect;
    this.fields = new FieldBounds(bytes, dialect.delimiter().getBytes(UTF_8), dialect);
    this.escapable = "\"'\r\n" + dialect.separator() + dialect.quote() + dialect.escape();
  }

  @Override
  public boolean next(RecordFields record) {
    if (position == bytes.length) {
      return false;
    }
    record.reset(bytes);
    quoted.clear();
    needlessEscapes = 0;
    if (!dialect.lineBreak().isAt(bytes, position)) {
      readField(record);
      while (fields.isSeparatorAt(position)) {
        position = fields.afterSeparator(position);
        readField(record);
      }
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

  /** Where the next record starts. */
  int position() {
    return position;
  }

  /** The fields of the latest record that had their quotes taken off. */
  BitSet quoted() {
    return (BitSet) quoted.clone();
  }

  /** How often the latest record has the escape character before one that needs none. */
  int needlessEscapes() {
    return needlessEscapes;
  }

  private void readField(RecordFields record) {
    int start = fields.start(position);
    if (fields.isQuoteAt(start)) {
      readQuoted(record, start);
      return;
    }
    position = fields.end(start);
    int end = fields.trimmed(start, position);
    if (end == start + 2 && fields.isEscapeAt(start) && bytes[start + 1] == 'N') {
      record.add(start, start);
    } else {
      record.add(start, dialect.hasEscapeCharacter() ? unescape(start, end, false) : end);
    }
  }

  private void readQuoted(RecordFields record, int open) {
    int close = fields.closingQuote(open + 1);
    if (close == bytes.length) {
      odd.unclosed = open;
      position = close;
      return;
    }
    position = fields.end(close + 1);
    byte last = bytes[close - 1];
    for (int at = open; at < close; at++) {
      if (dialect.lineBreak().isAt(bytes, at)) {
        odd.multiline = open;
      }
    }
    int end = unescape(open + 1, close, true);
    if (ByteScanner.isSpace(bytes, close + 1, position)) {
      quoted.set(record.size());
      record.add(open + 1, end);
    } else {
      odd.closedEarly(open, last);
      System.arraycopy(bytes, close, bytes, end, position - close);
      record.add(open, end + position - close);
    }
  }

  /** Rewrites escapes and the file's line breaks, and returns where the text now ends. */
  private int unescape(int from, int to, boolean inQuotes) {
    LineBreak lineBreak = dialect.lineBreak();
    int end = from;
    int at = from;
    while (at < to) {
      byte next = bytes[at++];
      if (at < to && fields.isEscapeAt(at - 1)) {
        int letter = LETTERS.indexOf(bytes[at]);
        if (letter >= 0) {
          bytes[end++] = (byte) CONTROLS.charAt(letter);
          at++;
          continue;
        } else if (escapable.indexOf(bytes[at]) >= 0) {
          next = bytes[at++];
        } else {
          needlessEscapes++;
        }
      } else if (inQuotes && next == dialect.quote() && dialect.escape() != CsvDialect.NONE) {
        at++;
      }
      if (next == '\r' && lineBreak != LineBreak.LF && lineBreak.isAt(bytes, at - 1)) {
        at = Bytes.afterLineBreak(bytes, at - 1);
        next = '\n';
      }
      bytes[end++] = next;
    }
    return end;
  }
}
