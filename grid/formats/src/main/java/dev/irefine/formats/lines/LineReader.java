package dev.irefine.formats.lines;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextReader;
import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of a stretch, which LF, CRLF or CR ends. */
public final class LineReader {
  private final TextReader text;
  private final BufferedReader lines;
  private long read;

  public LineReader(LineRange stretch) {
    text = stretch.reader();
    lines = new BufferedReader(text);
  }

  /** Null after the last. */
  public @Nullable String next() throws IOException {
    text.startValue();
    read++;
    try {
      return lines.readLine();
    } catch (TextReader.Overlong e) {
      throw FileLimits.cellTooLong("on line " + number());
    }
  }

  /** That of the present line in its file. It is slow, and so for messages only. */
  long number() {
    return text.lineInFile(read);
  }
}
