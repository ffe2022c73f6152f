package dev.irefine.formats.text;

import dev.irefine.formats.error.FileLimits;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;

/**
 * Decodes a stretch for a parser. It refuses bytes that are not of the encoding, and a value so
 * long that the parser would fill the heap with it.
 */
public final class TextReader extends Reader {
  /** What a parser may have read ahead. */
  private static final int SLACK = 1 << 16;

  private final LineRange stretch;
  private final Reader decoded;
  private long read;
  private long valueStart;

  TextReader(LineRange stretch) {
    this.stretch = stretch;
    TextFile text = stretch.text();
    this.decoded =
        new InputStreamReader(
            text.source().stream(stretch.from(), stretch.to()), text.charset().newDecoder());
  }

  /** Tells it that the parser holds nothing of what has been read. */
  public void startValue() {
    valueStart = read;
  }

  /** The file's number for a line of the stretch. It is slow, and so for messages only. */
  public long lineInFile(long line) {
    return stretch.text().lineAt(stretch.from()) + line - 1;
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
      stretch.text().validate(stretch.from(), stretch.to());
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    decoded.close();
  }

  /** A value is past the limit. Whoever drives the parser knows on which line. */
  public static final class Overlong extends IOException {
    private static final long serialVersionUID = 1;
  }
}
