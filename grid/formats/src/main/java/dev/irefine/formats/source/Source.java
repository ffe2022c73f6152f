package dev.irefine.formats.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.model.error.Refusal;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.Arrays;

/** Immutable bytes that any Spark task can read at any position. */
public interface Source extends Serializable {
  /** The source's name in messages: a file name in quotes, or a phrase. */
  String label();

  long size();

  /** The {@code Content-Type} that a server sent with it, or the empty string. */
  default String contentType() {
    return "";
  }

  /** A copy of the range, which the caller may change. Refuses if the bytes are no longer there. */
  byte[] read(long from, long to);

  /** Like {@link #read}, but stops at the end of the source. */
  default byte[] readUpTo(long from, long length) {
    return read(from, Math.min(size(), from + length));
  }

  /** Whether the source starts with these bytes, given as ISO 8859-1 characters. */
  default boolean startsWith(String signature) {
    return Arrays.equals(readUpTo(0, signature.length()), signature.getBytes(ISO_8859_1));
  }

  /** A buffered stream of all the bytes. It keeps no file open. */
  default InputStream stream() {
    return stream(0, size());
  }

  default InputStream stream(long from, long to) {
    return Channels.newInputStream(new SourceChannel(this, to).position(from));
  }

  /** Like {@link #stream}, for a library that needs to seek. */
  default SeekableByteChannel channel() {
    return new SourceChannel(this, size());
  }

  default Refusal changed() {
    return refusal("the file has changed since it was opened. Run %load again.");
  }

  default Refusal gone() {
    return refusal("the file has gone since it was opened. Put it back and run %load again.");
  }

  /** A refusal to load this source. The reason should include a remedy. */
  default Refusal refusal(String reason) {
    return new Refusal("load " + label(), reason);
  }
}
