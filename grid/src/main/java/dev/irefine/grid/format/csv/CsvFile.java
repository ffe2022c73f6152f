package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.format.Limits;
import dev.irefine.grid.format.text.TextFile;
import java.io.Serializable;
import java.nio.charset.Charset;

/** A text file with its dialect: reads the records of any span, and finds spans one by one. */
record CsvFile(TextFile text, Dialect dialect) implements Serializable {
  private static final int SMALLEST_WINDOW = 1 << 12;
  private static final int USUAL_WINDOW = 1 << 20;

  /** The records of a span, for {@link #finish} to check once they have been read. */
  RecordReader open(Span span) {
    byte[] bytes = text.source().read(span.from(), span.to());
    text.validate(bytes, span.from());
    Charset charset = text.charset();
    return charset.equals(UTF_8) && dialect.separator() < 0x80
        ? new ByteScanner(bytes, dialect)
        : new CommonsReader(new String(bytes, charset), charset, dialect);
  }

  /** Refuses a span that ended inside quotes. So even a wrong split could not misread a file. */
  void finish(Span span, RecordReader records) {
    if (records.unclosedQuote() != RecordReader.NONE) {
      long line = text.lineAt(span.from() + records.unclosedQuote());
      throw text.source()
          .refusal(
              "the quote that opens on line "
                  + line
                  + " is never closed. Close or remove it, or check --separator.");
    }
  }

  RecordEnds recordEnds(byte[] outline) {
    return new RecordEnds(outline, text.outlineOf(dialect.separator()), dialect.lineBreak());
  }

  byte[] outline(long from, long to) {
    return text.outline(from, to, dialect.separator());
  }

  /** From the start of a record before the end of the file: at least one, at most those wanted. */
  Span take(long from, long wanted) {
    long window = Math.min(USUAL_WINDOW / SMALLEST_WINDOW, wanted) * SMALLEST_WINDOW;
    for (; ; window *= 2) {
      byte[] outline = outline(from, from + window);
      RecordEnds ends = recordEnds(outline);
      int records = 0;
      long last = 0;
      int end;
      // A line break at the window's edge may be half of a CRLF.
      while (records < wanted && (end = ends.next()) != RecordEnds.NONE && end < outline.length) {
        records++;
        last = end;
      }
      if (records > 0) {
        return new Span(from, from + last * text.unit(), records);
      } else if (from + window >= text.size()) {
        return new Span(from, text.size(), 1);
      } else if (window >= Limits.ROW_BYTES) {
        throw tooLong(from);
      }
    }
  }

  /** The position after this many records, or the end of the file. */
  long skip(long from, long records) {
    long position = from;
    for (long left = records; left > 0 && position < text.size(); ) {
      Span span = take(position, left);
      position = span.to();
      left -= span.records();
    }
    return position;
  }

  Refusal tooLong(long position) {
    return text.source()
        .refusal(
            "the row on line %s is longer than the limit of %s MB. Look there for a quote that is never closed."
                .formatted(text.lineAt(position), Limits.ROW_BYTES >> 20));
  }
}
