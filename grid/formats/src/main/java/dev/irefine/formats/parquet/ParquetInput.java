package dev.irefine.formats.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.formats.error.FileMessages;
import dev.irefine.formats.source.Source;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.io.Serializable;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.crypto.ParquetCryptoRuntimeException;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;

/** Adapts a {@link Source} to the Parquet library. */
record ParquetInput(Source source) implements InputFile, Serializable {
  static final String PLAIN = "PAR1";
  private static final String ENCRYPTED = "PARE";

  private static ParquetReadOptions options() {
    return HadoopReadOptions.builder(ParquetCodecs.settings())
        .withCodecFactory(ParquetCodecs.create())
        .usePageChecksumVerification()
        .build();
  }

  boolean hasMagic(String magic) {
    long size = source.size();
    return source.startsWith(magic)
        && new String(source.read(size - magic.length(), size), ISO_8859_1).equals(magic);
  }

  ParquetFileReader open() throws IOException {
    if (hasMagic(ENCRYPTED)) {
      throw source.refusal("it is encrypted. Write a copy that is not.");
    } else if (!hasMagic(PLAIN)) {
      throw source.refusal(
          source.startsWith(PLAIN)
              ? "it ends too early. Check that it was written or copied whole."
              : "it is not Parquet. Name its format with --format.");
    }
    return ParquetFileReader.open(this, options());
  }

  /**
   * Turns a failure into a refusal. The library reports most damage with unchecked exceptions, and
   * wraps our own refusals in them.
   */
  static Refusal explain(Exception failure) {
    Interruption.check();
    if (ExceptionUtils.indexOfType(failure, ParquetCryptoRuntimeException.class) >= 0) {
      return new Refusal("load", "it has encrypted columns. Write a copy that has none.");
    }
    String cause = String.valueOf(ExceptionUtils.getRootCause(failure).getMessage());
    return FileMessages.damaged(new IOException(cause.lines().findFirst().orElse(""), failure));
  }

  @Override
  public long getLength() {
    return source.size();
  }

  @Override
  public SeekableInputStream newStream() {
    SeekableByteChannel channel = source.channel();
    return new DelegatingSeekableInputStream(Channels.newInputStream(channel)) {
      @Override
      public long getPos() throws IOException {
        return channel.position();
      }

      @Override
      public void seek(long position) throws IOException {
        channel.position(position);
      }
    };
  }

  @Override
  public String toString() {
    return source.label();
  }
}
