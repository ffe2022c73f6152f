package dev.irefine.grid.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.TextFiles;
import dev.irefine.grid.text.Utf8;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Optional;

/**
 * A source with its encoding. Positions are in bytes.
 *
 * @param unit the bytes in a code unit: 1, or 2 or 4 for UTF-16 and UTF-32
 */
record TextFile(Source source, String encoding, int unit) implements Serializable {
  private static final int SAMPLE_BYTES = 1 << 18;
  private static final int WINDOW_BYTES = 1 << 20;

  static TextFile open(Source source, Optional<String> givenEncoding) {
    byte[] sample = source.readUpTo(0, SAMPLE_BYTES);
    Charset charset =
        Encodings.named(givenEncoding.orElseGet(() -> TextFiles.encodingOf(sample)), sample);
    return new TextFile(source, charset.name(), "\n".getBytes(charset).length);
  }

  Charset charset() {
    return Charset.forName(encoding);
  }

  long size() {
    return source.size();
  }

  /** The start of the text, for guessing only: it may end anywhere, and hides invalid bytes. */
  String sample() {
    return new String(source.readUpTo(0, SAMPLE_BYTES), charset());
  }

  int bytesOf(String text) {
    return text.getBytes(charset()).length;
  }

  /** Refuses bytes that are not of this encoding. They were read at the given position. */
  void validate(byte[] bytes, long position) {
    if (charset().equals(UTF_8) && Utf8.isValid(bytes)) {
      return;
    }
    CharsetDecoder decoder = charset().newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(1 << 12);
    CoderResult result;
    do {
      result = decoder.decode(in, out.clear(), true);
    } while (result.isOverflow());
    if (result.isError()) {
      throw source.refusal(
          "line %s has bytes that are not %s. Name the file's encoding, as in --encoding %s, or correct that line."
              .formatted(
                  lineAt(position + in.position()),
                  encoding,
                  encoding.equals("UTF-8") ? "windows-1252" : "UTF-8"));
    }
  }

  /**
   * A range with one byte for each code unit, so that one search for quotes and line breaks serves
   * every encoding. A wide unit is itself if ASCII, else 0x80 if it is the marked character.
   */
  byte[] outline(long from, long to, char marked) {
    byte[] bytes = source.read(from, Math.min(to, size()));
    if (unit == 1) {
      return bytes;
    }
    ByteBuffer units =
        ByteBuffer.wrap(bytes)
            .order(encoding.endsWith("LE") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    var outline = new byte[bytes.length / unit];
    for (int i = 0; i < outline.length; i++) {
      outline[i] = narrow(unit == 2 ? units.getChar() : units.getInt(), marked);
    }
    return outline;
  }

  /** What the marked character looks like in an {@link #outline}. */
  byte[] outlineOf(char marked) {
    return unit == 1
        ? String.valueOf(marked).getBytes(charset())
        : new byte[] {narrow(marked, marked)};
  }

  /** The line of a position, from 1. It reads all that comes before, so it is for messages only. */
  long lineAt(long position) {
    long line = 1;
    byte previous = 0;
    for (long from = 0; from < position; from += WINDOW_BYTES) {
      for (byte next : outline(from, Math.min(position, from + WINDOW_BYTES), '\n')) {
        if (next == '\r' || (next == '\n' && previous != '\r')) {
          line++;
        }
        previous = next;
      }
    }
    return line;
  }

  private static byte narrow(int codeUnit, char marked) {
    if (codeUnit >= 0 && codeUnit < 0x80) {
      return (byte) codeUnit;
    }
    return (byte) (codeUnit == marked ? 0x80 : 0xFF);
  }
}
