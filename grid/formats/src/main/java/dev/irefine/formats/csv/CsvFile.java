package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.text.TextFile;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;

/** A text file with its dialect: reads the records of any range, and finds ranges one by one. */
record CsvFile(TextFile text, CsvDialect dialect) implements Serializable {
  private static final byte CTRL_Z = 0x1A;
  private static final int SMALLEST_WINDOW = 1 << 12;
  private static final int USUAL_WINDOW = 1 << 20;

  /** Refuses a dialect that the text's encoding cannot have. */
  static CsvFile of(TextFile text, CsvDialect dialect) {
    if (!text.charset().newEncoder().canEncode(dialect.separator())) {
      throw text.source()
          .refusal(
              "%s has no \"%s\". Check --separator and --encoding."
                  .formatted(text.encoding(), dialect.separator()));
    } else if (dialect.hasEscapeCharacter() && !canEscape(text, dialect.escape())) {
      throw text.source()
          .refusal(
              "in %s, the byte of the escape character is also part of other characters. Save the file as UTF-8."
                  .formatted(text.encoding()));
    }
    return new CsvFile(text, dialect);
  }

  /**
   * Records are found in undecoded bytes, and in Shift JIS or GBK a backslash may be half a
   * character.
   */
  static boolean canEscape(TextFile text, char escape) {
    String decoded = new String(new byte[] {(byte) 0xE0, (byte) escape}, text.charset());
    return text.unit() > 1 || decoded.length() > 1 || decoded.equals("\uFFFD");
  }

  RecordReader open(ByteRange range) {
    byte[] utf8 = utf8(range);
    return dialect.isSimple() ? new ByteScanner(utf8, dialect) : new DialectScanner(utf8, dialect);
  }

  /** Converts a position in a range's UTF-8 to a position in the file. */
  long positionOf(ByteRange range, int inUtf8) {
    return range.from()
        + (text.charset().equals(UTF_8)
            ? inUtf8
            : text.bytesOf(new String(utf8(range), 0, inUtf8, UTF_8)));
  }

  /** The end of the last record, which is before the Ctrl-Z with which DOS programs end a file. */
  long end() {
    long last = text.size() - text.unit();
    return text.size() % text.unit() == 0 && codeUnits(last, text.size())[0] == CTRL_Z
        ? last
        : text.size();
  }

  /** Whether the line break before a position may be escaped, and so be text. */
  boolean mayContinueAt(long lineStart) {
    if (!dialect.hasEscapeCharacter()) {
      return false;
    }
    byte[] before = codeUnits(Math.max(0, lineStart - 3L * text.unit()), lineStart);
    return Bytes.find(before, 0, (byte) dialect.escape()) < before.length - 1;
  }

  RecordEnds recordEnds(byte[] codeUnits) {
    var delimiter = new ByteArrayOutputStream();
    dialect
        .delimiter()
        .chars()
        .forEach(each -> delimiter.writeBytes(text.codeUnitsOf((char) each)));
    return new RecordEnds(codeUnits, delimiter.toByteArray(), dialect);
  }

  byte[] codeUnits(long from, long to) {
    return text.codeUnits(from, to, (char) dialect.separator().chars().max().orElse('\n'));
  }

  /** The next records from the start of one: at least one, and at most the number wanted. */
  ByteRange take(long from, long wanted) {
    long window = Math.min(USUAL_WINDOW / SMALLEST_WINDOW, wanted) * SMALLEST_WINDOW;
    for (; ; window *= 2) {
      byte[] codeUnits = codeUnits(from, from + window);
      RecordEnds ends = recordEnds(codeUnits);
      int records = 0;
      long last = 0;
      int end;
      // A line break at the window's edge may be half of a CRLF.
      while (records < wanted && (end = ends.next()) != RecordEnds.NONE && end < codeUnits.length) {
        records++;
        last = end;
      }
      if (records > 0) {
        return new ByteRange(from, from + last * text.unit(), records);
      } else if (from + window >= text.size()) {
        return new ByteRange(from, text.size(), 1);
      } else if (window >= FileLimits.ROW_BYTES) {
        throw tooLong(from);
      }
    }
  }

  /** The position after this many records, or the end of the file. */
  long skip(long from, long records) {
    long position = from;
    for (long left = records; left > 0 && position < text.size(); ) {
      ByteRange range = take(position, left);
      position = range.to();
      left -= range.records();
    }
    return position;
  }

  Refusal badQuote(long position, String fault) {
    return text.source()
        .refusal("the quote that opens on line " + text.lineAt(position) + " " + fault);
  }

  Refusal tooLong(long position) {
    return text.source()
        .refusal(
            "the row on line %s is longer than the limit of %s MB. Look there for a quote that is never closed."
                .formatted(text.lineAt(position), FileLimits.ROW_BYTES >> 20));
  }

  private byte[] utf8(ByteRange range) {
    byte[] bytes = text.source().read(range.from(), range.to());
    text.validate(bytes, range.from());
    return text.charset().equals(UTF_8) ? bytes : new String(bytes, text.charset()).getBytes(UTF_8);
  }
}
