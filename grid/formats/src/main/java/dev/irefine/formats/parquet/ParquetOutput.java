package dev.irefine.formats.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * An output file that the caller can close. After a failure the library leaves it open, so deleting
 * it would not free the disk space.
 */
final class ParquetOutput extends LocalOutputFile implements Closeable {
  private @Nullable PositionOutputStream stream;

  ParquetOutput(Path file) {
    super(file);
  }

  @Override
  public PositionOutputStream create(long blockSize) throws IOException {
    stream = super.create(blockSize);
    return stream;
  }

  @Override
  public void close() throws IOException {
    if (stream != null) {
      stream.close();
    }
  }
}
