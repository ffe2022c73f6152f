package dev.irefine.formats.parquet;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopCodecs;

/**
 * Parquet's own codecs, except for the deprecated LZ4, of which the library reads only Hadoop's
 * variant.
 */
record ParquetCodecs(CompressionCodecFactory standard) implements CompressionCodecFactory {
  static ParquetCodecs create() {
    return new ParquetCodecs(HadoopCodecs.newFactory(settings(), PlainValues.PAGE_BYTES));
  }

  /** Skips Hadoop's defaults, which take longer to parse than a small file takes to read. */
  static Configuration settings() {
    return new Configuration(/* loadDefaults= */ false);
  }

  @Override
  public BytesInputCompressor getCompressor(CompressionCodecName name) {
    return standard.getCompressor(name);
  }

  @Override
  public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
    return name == CompressionCodecName.LZ4 ? new LegacyLz4() : standard.getDecompressor(name);
  }

  @Override
  public void release() {
    standard.release();
  }

  /**
   * The codec LZ4 has two variants: Hadoop writes length-prefixed blocks, while fastparquet and
   * older Arrow write one raw block. Nothing says which, so each page is tried both ways, as Arrow
   * does.
   */
  private static final class LegacyLz4 implements BytesInputDecompressor {
    private final LZ4SafeDecompressor blocks = LZ4Factory.safeInstance().safeDecompressor();

    @Override
    public BytesInput decompress(BytesInput page, int size) throws IOException {
      byte[] packed = page.toInputStream().readAllBytes();
      var unpacked = new byte[size];
      if (!readFramed(packed, unpacked) && blocks.decompress(packed, unpacked) != size) {
        throw new IOException("a page is shorter than it says");
      }
      return BytesInput.from(unpacked);
    }

    @Override
    public void decompress(ByteBuffer in, int packedSize, ByteBuffer out, int size)
        throws IOException {
      BytesInput page = BytesInput.from(in.slice().limit(packedSize));
      out.put(decompress(page, size).toInputStream().readAllBytes());
    }

    @Override
    public void release() {}

    /**
     * Tries Hadoop's variant. Each frame is an uncompressed length, followed by length-prefixed
     * blocks.
     */
    private boolean readFramed(byte[] packed, byte[] unpacked) {
      ByteBuffer in = ByteBuffer.wrap(packed);
      int filled = 0;
      try {
        while (in.hasRemaining()) {
          for (int end = filled + in.getInt(); filled < end; ) {
            int length = in.getInt();
            filled += blocks.decompress(packed, in.position(), length, unpacked, filled);
            in.position(in.position() + length);
          }
        }
        return filled == unpacked.length;
      } catch (LZ4Exception
          | BufferUnderflowException
          | IndexOutOfBoundsException
          | IllegalArgumentException bare) {
        return false;
      }
    }
  }
}
