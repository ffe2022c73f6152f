package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.format.text.LineBreak;
import java.io.Serializable;

/** How the records of a file are written. */
record Dialect(char separator, LineBreak lineBreak) implements Serializable {
  /** Takes the line break from the end of the text's first record. */
  static Dialect of(String text, char separator) {
    byte[] utf8 = text.getBytes(UTF_8);
    int end = new RecordEnds(utf8, String.valueOf(separator).getBytes(UTF_8), LineBreak.CR).next();
    if (end == RecordEnds.NONE) {
      return new Dialect(separator, LineBreak.LF);
    } else if (utf8[end - 1] == '\r') {
      return new Dialect(separator, LineBreak.CR);
    }
    return new Dialect(separator, end > 1 && utf8[end - 2] == '\r' ? LineBreak.CRLF : LineBreak.LF);
  }
}
