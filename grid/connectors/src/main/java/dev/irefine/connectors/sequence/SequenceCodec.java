package dev.irefine.connectors.sequence;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.util.ReflectionUtils;

/** The compression codecs that work without Hadoop's native library. */
enum SequenceCodec {
  NONE,
  DEFLATE,
  GZIP,
  BZIP2,
  SNAPPY,
  LZ4;

  /**
   * Uses block compression, which is far more compact than record compression and is still
   * splittable.
   */
  Writer.Option option(Configuration configuration) {
    Class<? extends CompressionCodec> type =
        switch (this) {
          case NONE, DEFLATE -> DefaultCodec.class;
          case GZIP -> GzipCodec.class;
          case BZIP2 -> BZip2Codec.class;
          case SNAPPY -> SnappyCodec.class;
          case LZ4 -> Lz4Codec.class;
        };
    return this == NONE
        ? Writer.compression(CompressionType.NONE)
        : Writer.compression(
            CompressionType.BLOCK, ReflectionUtils.newInstance(type, configuration));
  }
}
