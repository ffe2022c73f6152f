package dev.irefine.connectors.sequence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.hadoop.io.Writable;

/**
 * A short SequenceFile in memory, whose records can be appended to another file's.
 *
 * <p>Two files with one layout differ only in their records and their sync marker, which is 16
 * random bytes that end the header and recur between records. Hadoop's writer cannot be given a
 * marker, so its marker is replaced afterwards.
 */
final class Segment {
  private static final int MARKER_BYTES = 16;
  private static final int FULL_BYTES = 4 << 20;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Writer writer;
  private final String header;

  Segment(SequenceLayout layout, RecordEncoder.ValueType type, SequenceCodec codec)
      throws IOException {
    var configuration = new Configuration(false);
    writer =
        SequenceFile.createWriter(
            configuration,
            Writer.stream(new FSDataOutputStream(bytes, null)),
            Writer.keyClass(RecordEncoder.keyType(layout).writable()),
            Writer.valueClass(type.writable()),
            Writer.metadata(layout.toMetadata()),
            codec.option(configuration));
    header = bytes.toString(ISO_8859_1);
  }

  void append(Writable key, Writable value) throws IOException {
    writer.append(key, value);
  }

  boolean isFull() {
    return bytes.size() >= FULL_BYTES;
  }

  /** Closes the segment, and returns its header as ISO 8859-1 characters. */
  String finishAsHeader() throws IOException {
    writer.close();
    return header;
  }

  /** Closes the segment, and returns its records with the sync marker of another header. */
  byte[] finishUnder(String otherHeader) throws IOException {
    writer.close();
    return bytes
        .toString(ISO_8859_1)
        .substring(header.length())
        .replace(marker(header), marker(otherHeader))
        .getBytes(ISO_8859_1);
  }

  private static String marker(String header) {
    return header.substring(header.length() - MARKER_BYTES);
  }
}
