package dev.irefine.formats.source;

import dev.irefine.engine.spark.JobProgress;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/**
 * Adapts a {@link Source} to a seekable channel. It reads ahead, since each read of a source is
 * costly.
 */
final class SourceChannel implements SeekableByteChannel {
  private static final int WINDOW_BYTES = 1 << 18;

  private final Source source;
  private final long size;
  private byte[] window = {};
  private long windowStart;
  private long position;
  private boolean open = true;

  /** A channel over the first {@code size} bytes of the source. */
  SourceChannel(Source source, long size) {
    this.source = source;
    this.size = size;
  }

  @Override
  public int read(ByteBuffer into) {
    if (position >= size) {
      return -1;
    }
    if (position < windowStart || position >= windowStart + window.length) {
      JobProgress.reached(position, size);
      window = source.read(position, Math.min(size, position + WINDOW_BYTES));
      windowStart = position;
    }
    int offset = (int) (position - windowStart);
    int length = Math.min(into.remaining(), window.length - offset);
    into.put(window, offset, length);
    position += length;
    return length;
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long next) {
    position = next;
    return this;
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public int write(ByteBuffer from) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long length) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  @Override
  public void close() {
    open = false;
  }
}
