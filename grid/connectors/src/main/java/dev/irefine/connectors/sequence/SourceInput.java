package dev.irefine.connectors.sequence;

import dev.irefine.formats.source.Source;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BufferedFSInputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.io.SequenceFile.Reader;

/** Adapts a {@link Source} to Hadoop's input stream. */
final class SourceInput extends FSInputStream {
  private final SeekableByteChannel channel;

  private SourceInput(Source source) {
    channel = source.channel();
  }

  static Reader reader(Source source) throws IOException {
    var in = new FSDataInputStream(new BufferedFSInputStream(new SourceInput(source), 1 << 16));
    return new Reader(new Configuration(false), Reader.stream(in), Reader.length(source.size()));
  }

  @Override
  public int read() throws IOException {
    var one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return channel.read(ByteBuffer.wrap(into, offset, length));
  }

  @Override
  public void seek(long position) throws IOException {
    channel.position(position);
  }

  @Override
  public long getPos() throws IOException {
    return channel.position();
  }

  @Override
  public boolean seekToNewSource(long position) {
    return false;
  }
}
