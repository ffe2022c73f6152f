package dev.irefine.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.formats.spi.SharedOptions;
import dev.irefine.model.text.Bytes;
import dev.irefine.model.text.Utf8;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source with its encoding. Positions are in bytes.
 *
 * @param unit the bytes in a code unit: 1, or 2 or 4 for UTF-16 and UTF-32
 */
public record TextFile(Source source, String encoding, int unit) implements Serializable {
  private static final int SAMPLE_BYTES = 1 << 18;
  private static final int WINDOW_BYTES = 1 << 20;
  private static final int SMALLEST_WINDOW = 1 << 12;
  private static final int LONG_ROW_BYTES = 1 << 12;
  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final Pattern LINE_BREAK = Pattern.compile("\r\n?|\n");

  /** Opens a source to look at its start. The encoding is detected from that start alone. */
  public static TextFile open(Source source, Optional<String> givenEncoding) {
    return of(source, Encodings.of(source, givenEncoding, SAMPLE_BYTES));
  }

  /**
   * Detects the encoding from all the bytes that will be loaded. Refuses an empty or binary file.
   */
  public static TextFile require(Source source, LoadOptions options) {
    long rows = Math.min(options.givenLimit().orElse(Long.MAX_VALUE), source.size());
    long extent = SAMPLE_BYTES + rows * LONG_ROW_BYTES;
    TextFile text = of(source, Encodings.of(source, options.text(SharedOptions.ENCODING), extent));
    text.requireText();
    return text;
  }

  private static TextFile of(Source source, Charset charset) {
    return new TextFile(source, charset.name(), "\n".getBytes(charset).length);
  }

  public Charset charset() {
    return Charset.forName(encoding);
  }

  public long size() {
    return source.size();
  }

  /** The position of the first character, after any byte-order mark. */
  public int start() {
    boolean marked = new String(source.readUpTo(0, 4), charset()).startsWith(BYTE_ORDER_MARK);
    return marked ? bytesOf(BYTE_ORDER_MARK) : 0;
  }

  /** The start of the text, for guessing only: it may end anywhere, and hides invalid bytes. */
  public String sample() {
    return new String(source.readUpTo(start(), SAMPLE_BYTES), charset());
  }

  public boolean isSampledWhole() {
    return size() <= start() + SAMPLE_BYTES;
  }

  /** The position after so many lines of the sample, or its end. */
  public long afterLines(int lines) {
    String sample = sample();
    Matcher breaks = LINE_BREAK.matcher(sample);
    int end = 0;
    for (int line = 0; line < lines; line++) {
      end = breaks.find() ? breaks.end() : sample.length();
    }
    long position = (long) start() + bytesOf(sample.substring(0, end));
    validate(start(), Math.min(position, size()));
    return position;
  }

  /** The start of the first line after a position, or else the end; none if it is too far off. */
  public OptionalLong nextLine(long from, long end, LineBreak kind) {
    long searched = from;
    for (long window = SMALLEST_WINDOW; searched < end; window *= 2) {
      if (window > FileLimits.ROW_BYTES) {
        return OptionalLong.empty();
      }
      searched = Math.min(end, from + window);
      byte[] codeUnits = codeUnits(from, searched, '\n');
      int lineBreak = kind.findOr(codeUnits, 0, (byte) '\n');
      // A line break at the window's edge may be half of a CRLF.
      if (lineBreak + 1 < codeUnits.length) {
        return OptionalLong.of(from + (long) Bytes.afterLineBreak(codeUnits, lineBreak) * unit);
      }
    }
    return OptionalLong.of(end);
  }

  public int bytesOf(String text) {
    return text.getBytes(charset()).length;
  }

  /** Refuses bytes that are not of this encoding. They were read at the given position. */
  public void validate(byte[] bytes, long position) {
    if (!charset().equals(UTF_8) || !Utf8.isValid(bytes)) {
      decode(bytes, position, true);
    }
  }

  /**
   * As {@link #validate(byte[], long)}, for a range of any length that starts and ends between
   * characters.
   */
  void validate(long from, long to) {
    for (long at = from; at < to; ) {
      long end = Math.min(to, at + WINDOW_BYTES);
      at += decode(source.read(at, end), at, end == to);
    }
  }

  /** Returns how many of the bytes are whole characters. */
  private int decode(byte[] bytes, long position, boolean last) {
    CharsetDecoder decoder = charset().newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(1 << 12);
    CoderResult result;
    do {
      result = decoder.decode(in, out.clear(), last);
    } while (result.isOverflow());
    if (result.isError()) {
      long fault = position + in.position();
      throw source.refusal(
          "line %s has bytes that are not %s. %s"
              .formatted(lineAt(fault), encoding, Encodings.advice(source, fault)));
    }
    return in.position();
  }

  /**
   * A range with one byte for each code unit, so that one search for quotes and line breaks serves
   * every encoding. A wide unit is itself if ASCII, else 0x80 if it is the marked character.
   */
  public byte[] codeUnits(long from, long to, char marked) {
    byte[] bytes = source.read(from, Math.min(to, size()));
    if (unit == 1) {
      return bytes;
    }
    ByteBuffer units =
        ByteBuffer.wrap(bytes)
            .order(encoding.endsWith("LE") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    var codeUnits = new byte[bytes.length / unit];
    for (int i = 0; i < codeUnits.length; i++) {
      codeUnits[i] = narrow(unit == 2 ? units.getChar() : units.getInt(), marked);
    }
    return codeUnits;
  }

  /** The bytes that stand for the marked character in {@link #codeUnits}. */
  public byte[] codeUnitsOf(char marked) {
    return unit == 1
        ? String.valueOf(marked).getBytes(charset())
        : new byte[] {narrow(marked, marked)};
  }

  /** The line of a position, from 1. It reads all that comes before, so it is for messages only. */
  public long lineAt(long position) {
    long line = 1;
    byte previous = 0;
    for (long from = 0; from < position; from += WINDOW_BYTES) {
      for (byte next : codeUnits(from, Math.min(position, from + WINDOW_BYTES), '\n')) {
        if (next == '\r' || (next == '\n' && previous != '\r')) {
          line++;
        }
        previous = next;
      }
    }
    return line;
  }

  private void requireText() {
    String sample = sample();
    if (sample.isBlank()) {
      throw source.refusal("it is empty. Check that it was saved or copied whole.");
    }
    // A real table may have a stray NUL, or a control character for its separator, but not both.
    boolean hasZeroBytes = unit > 1 || sample.indexOf(0) >= 0;
    if (hasZeroBytes
        && sample.chars().filter(TextFile::isNoise).count() > sample.length() / 20 + 1) {
      throw source.refusal(
          "it is a binary file, not text. Save it as CSV or in another format that is read here; if it is text, name its encoding with --encoding.");
    }
  }

  private static boolean isNoise(int character) {
    return character < ' '
        ? !Character.isWhitespace(character)
        : Character.getType(character) == Character.PRIVATE_USE;
  }

  private static byte narrow(int codeUnit, char marked) {
    if (codeUnit >= 0 && codeUnit < 0x80) {
      return (byte) codeUnit;
    }
    return (byte) (codeUnit == marked ? 0x80 : 0xFF);
  }
}
