package dev.irefine.formats.text;

import dev.irefine.formats.error.FileLimits;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;

/**
 * Decodes a range for a parser. It refuses bytes that are not of the encoding, and a value so long
 * that the parser would fill the heap with it.
 */
public final class TextReader extends Reader {
  /** What a parser may have read ahead. */
  private static final int SLACK = 1 << 16;

  private final LineRange range;
  private final Reader decoded;
  private long read;
  private long valueStart;

  TextReader(LineRange range) {
    this.range = range;
    TextFile text = range.text();
    this.decoded =
        new InputStreamReader(
            text.source().stream(range.from(), range.to()), text.charset().newDecoder());
  }

  /** Marks the start of a value, from which its length is counted. */
  public void startValue() {
    valueStart = read;
  }

  /** The file's number for a line of the range. It is slow, and so for messages only. */
  public long lineInFile(long line) {
    return range.text().lineAt(range.from()) + line - 1;
  }

  /** Whether the parser has read more than {@link FileLimits#CELL_CHARACTERS} for one value. */
  private boolean isOverlong() {
    return read - valueStart > FileLimits.CELL_CHARACTERS + SLACK;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (isOverlong()) {
      throw new Overlong();
    }
    try {
      int count = decoded.read(into, offset, length);
      read += Math.max(0, count);
      return count;
    } catch (CharacterCodingException e) {
      range.text().validate(range.from(), range.to());
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    decoded.close();
  }

  /**
   * A value is past the limit. The parser's caller catches this, and adds the line to the message.
   */
  public static final class Overlong extends IOException {
    private static final long serialVersionUID = 1;
  }
}
