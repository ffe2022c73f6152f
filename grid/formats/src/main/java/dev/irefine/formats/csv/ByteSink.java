package dev.irefine.formats.csv;

import dev.irefine.model.text.Bytes;
import java.io.IOException;
import java.io.OutputStream;

/** A buffered file for millions of short writes. The JDK's own buffer takes a lock for each. */
final class ByteSink implements AutoCloseable {
  private final byte[] buffer = new byte[1 << 16];
  private final OutputStream file;
  private int size;

  ByteSink(OutputStream file) {
    this.file = file;
  }

  void write(byte next) throws IOException {
    if (size == buffer.length) {
      flush();
    }
    buffer[size++] = next;
  }

  void write(byte[] bytes, int from, int to) throws IOException {
    int length = to - from;
    if (length > buffer.length - size) {
      flush();
    }
    if (length > buffer.length) {
      file.write(bytes, from, length);
    } else {
      Bytes.copy(bytes, from, buffer, size, length);
      size += length;
    }
  }

  @Override
  public void close() throws IOException {
    try (file) {
      flush();
    }
  }

  private void flush() throws IOException {
    file.write(buffer, 0, size);
    size = 0;
  }
}
