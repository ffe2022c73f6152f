package dev.irefine.formats.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.model.error.Refusal;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;

/** Bytes that any task can read at any position, and that are the same each time. */
public interface Source extends Serializable {
  /** How a message names it: a file name in quotes, or a phrase. */
  String label();

  long size();

  /** The {@code Content-Type} that a server sent with it, or the empty string. */
  default String contentType() {
    return "";
  }

  /** A copy of the range, which the caller may change. Refuses if the bytes are no longer there. */
  byte[] read(long from, long to);

  /** As much of the range as lies before the end. */
  default byte[] readUpTo(long from, long length) {
    return read(from, Math.min(size(), from + length));
  }

  /** Whether it starts with these bytes, each written as the character of that number. */
  default boolean startsWith(String signature) {
    return Arrays.equals(readUpTo(0, signature.length()), signature.getBytes(ISO_8859_1));
  }

  /** The bytes from the first on, buffered. It holds no file open. */
  default InputStream stream() {
    return stream(0, size());
  }

  default InputStream stream(long from, long to) {
    return Channels.newInputStream(new SourceChannel(this, to).position(from));
  }

  /** As {@link #stream}, for a library that needs to seek. */
  default SeekableByteChannel channel() {
    return new SourceChannel(this, size());
  }

  default Refusal changed() {
    return refusal("the file has changed since it was opened. Run %load again.");
  }

  default Refusal gone() {
    return refusal("the file has gone since it was opened. Put it back and run %load again.");
  }

  /** A refusal to load it, for a reason and a remedy. */
  default Refusal refusal(String reason) {
    return new Refusal("load " + label(), reason);
  }
}
