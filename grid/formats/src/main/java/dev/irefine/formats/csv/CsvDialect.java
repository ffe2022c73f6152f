package dev.irefine.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.text.LineBreak;
import java.io.Serializable;

/**
 * How the records of a file are written.
 *
 * @param separator empty in a file of one column. A space before or after other characters stands
 *     for any padding on that side, so two spaces stand for a run of them
 * @param quote an ASCII character, or {@link #NONE}
 * @param escape what comes before a quote that is text: the quote itself, another ASCII character,
 *     or {@link #NONE}, in which case only a quote at the end of a field closes it
 */
record CsvDialect(String separator, char quote, char escape, LineBreak lineBreak)
    implements Serializable {
  static final char NONE = 0;
  static final String SPACES = "  ";

  /** With the quotes of RFC 4180. */
  static CsvDialect standard(String separator, LineBreak lineBreak) {
    return new CsvDialect(separator, '"', '"', lineBreak);
  }

  /** With the line break that ends the first record of a text. */
  CsvDialect withLineBreakOf(byte[] utf8) {
    int end = new RecordEnds(utf8, delimiter().getBytes(UTF_8), with(LineBreak.CR)).next();
    if (end == RecordEnds.NONE) {
      return with(LineBreak.LF);
    } else if (utf8[end - 1] == '\r') {
      return with(LineBreak.CR);
    }
    return with(end > 1 && utf8[end - 2] == '\r' ? LineBreak.CRLF : LineBreak.LF);
  }

  /** The separator without its padding. */
  String delimiter() {
    String bare = separator.replaceAll("^ +| +$", "");
    return bare.isEmpty() && !separator.isEmpty() ? " " : bare;
  }

  boolean isPaddedAfter() {
    return separator.length() > 1 && separator.endsWith(" ");
  }

  boolean isPaddedBefore() {
    return separator.length() > 1 && separator.startsWith(" ");
  }

  /** Whether a character other than the quote escapes, as a backslash does. */
  boolean hasEscapeCharacter() {
    return escape != quote && escape != NONE;
  }

  /** Whether quotes alone decide where its records end, so that the fast readers can take it. */
  boolean isSimple() {
    return escape == quote && separator.length() < 2 && separator.chars().allMatch(c -> c < 0x80);
  }

  private CsvDialect with(LineBreak other) {
    return new CsvDialect(separator, quote, escape, other);
  }
}
