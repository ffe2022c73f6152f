package dev.irefine.formats.spi;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * The compression of an exported text file. In both gzip and bzip2, concatenated streams are one
 * valid file, so each task compresses its own part.
 */
public enum Compression {
  GZIP(".gz"),
  BZIP2(".bz2"),
  NONE("");

  private final String suffix;

  Compression(String suffix) {
    this.suffix = suffix;
  }

  /** The compression that a file name's suffix asks for. */
  public static Compression of(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(each -> lower.endsWith(each.suffix))
        .findFirst()
        .orElse(NONE);
  }

  /** A file's name without the suffix of its compression. */
  public static String plainName(String name) {
    return name.substring(0, name.length() - of(name).suffix.length());
  }

  /** The file name suffix, with its dot. */
  public String suffix() {
    return suffix;
  }

  /** Starts a stream at the end of a file, which need not exist. */
  public OutputStream appendTo(Path file) throws IOException {
    OutputStream plain = Files.newOutputStream(file, CREATE, APPEND);
    try {
      return this == NONE ? plain : closingBoth(compressing(plain), plain);
    } catch (IOException e) {
      plain.close();
      throw e;
    }
  }

  private OutputStream compressing(OutputStream plain) throws IOException {
    return this == GZIP
        ? new GZIPOutputStream(plain, 1 << 16)
        : new BZip2CompressorOutputStream(new BufferedOutputStream(plain));
  }

  /**
   * Closes the file even if the compressor fails to finish. Deleting an open file would not free
   * its disk space.
   */
  private static OutputStream closingBoth(OutputStream compressing, OutputStream plain) {
    return new ProxyOutputStream(compressing) {
      @Override
      public void close() throws IOException {
        try (plain) {
          compressing.close();
        }
      }
    };
  }
}
