package dev.irefine.formats.lines;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextReader;
import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of a range, which LF, CRLF or CR ends. */
public final class LineReader {
  private final TextReader text;
  private final BufferedReader lines;
  private long read;

  public LineReader(LineRange range) {
    text = range.reader();
    lines = new BufferedReader(text);
  }

  /** The next line, or null after the last. */
  public @Nullable String next() throws IOException {
    text.startValue();
    read++;
    try {
      return lines.readLine();
    } catch (TextReader.Overlong e) {
      throw FileLimits.cellTooLong("on line " + number());
    }
  }

  /** The current line's number in the file. It is slow, and so for messages only. */
  long number() {
    return text.lineInFile(read);
  }
}
