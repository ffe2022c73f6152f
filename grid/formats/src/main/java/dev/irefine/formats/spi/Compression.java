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
 * How an exported text is packed. Streams of either kind, laid end to end, are one valid file, so
 * each task compresses its own part.
 */
public enum Compression {
  GZIP(".gz"),
  BZIP2(".bz2"),
  NONE("");

  private final String suffix;

  Compression(String suffix) {
    this.suffix = suffix;
  }

  /** What the end of a file's name calls for. */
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

  /** With its dot. */
  public String suffix() {
    return suffix;
  }

  /** Starts a stream at the end of a file, which need not exist. */
  public OutputStream appendTo(Path file) throws IOException {
    OutputStream plain = Files.newOutputStream(file, CREATE, APPEND);
    try {
      return this == NONE ? plain : closingBoth(packing(plain), plain);
    } catch (IOException e) {
      plain.close();
      throw e;
    }
  }

  private OutputStream packing(OutputStream plain) throws IOException {
    return this == GZIP
        ? new GZIPOutputStream(plain, 1 << 16)
        : new BZip2CompressorOutputStream(new BufferedOutputStream(plain));
  }

  /** A compressor that cannot finish leaves its file open, and that would keep a full disk full. */
  private static OutputStream closingBoth(OutputStream packing, OutputStream plain) {
    return new ProxyOutputStream(packing) {
      @Override
      public void close() throws IOException {
        try (plain) {
          packing.close();
        }
      }
    };
  }
}
