package dev.irefine.formats.text;

import dev.irefine.model.text.Bytes;
import java.util.regex.Pattern;

/**
 * What ends a file's first record. LF and CRLF end a line in every file, but a CR alone is text
 * unless the file's first record ends with one.
 */
public enum LineBreak {
  LF,
  CRLF,
  CR;

  private static final Pattern CR_OR_CRLF = Pattern.compile("\r\n?");

  public boolean isAt(byte[] bytes, int at) {
    return bytes[at] == '\n'
        || (bytes[at] == '\r' && (this == CR || (at + 1 < bytes.length && bytes[at + 1] == '\n')));
  }

  /** The first position of a line break or of another byte, or else the length of the array. */
  public int findOr(byte[] bytes, int from, byte other) {
    int at = Bytes.findOrLineBreak(bytes, from, other);
    while (at < bytes.length && bytes[at] == '\r' && !isAt(bytes, at)) {
      at = Bytes.findOrLineBreak(bytes, at + 1, other);
    }
    return at;
  }

  /** Quoted text with line feeds, so a table has the same cells whichever system saved it. */
  public String normalise(String text) {
    return switch (this) {
      case LF -> text;
      case CRLF -> text.replace("\r\n", "\n");
      case CR -> CR_OR_CRLF.matcher(text).replaceAll("\n");
    };
  }
}
