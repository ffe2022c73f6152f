package dev.irefine.grid.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.irefine.grid.format.Source;
import java.io.BufferedInputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** A way to pack one file, known by its first bytes. */
public enum Compressor {
  GZIP(CompressorStreamFactory.GZIP, "\\x1F\\x8B\\x08"),
  BZIP2(CompressorStreamFactory.BZIP2, "BZh[1-9](?:1AY&SY|\\x17rE8P\\x90)"),
  XZ(CompressorStreamFactory.XZ, "\\xFD7zXZ\\x00"),
  ZSTD(CompressorStreamFactory.ZSTANDARD, "\\x28\\xB5\\x2F\\xFD");

  /** Twice what the strongest preset of xz needs. */
  private static final int MEMORY_KB = 130 << 10;

  private final String libraryName;
  private final Pattern signature;

  Compressor(String libraryName, String signature) {
    this.libraryName = libraryName;
    this.signature = Pattern.compile(signature);
  }

  public static Optional<Compressor> of(Source source) {
    String start = new String(source.readUpTo(0, 10), ISO_8859_1);
    return Arrays.stream(values())
        .filter(each -> each.signature.matcher(start).lookingAt())
        .findAny();
  }

  /** A file's name without the ending that says it is packed. */
  public static String plainName(String name) {
    return name.replaceFirst("(?i)\\.(?:gz|gzip|tgz|bz2|xz|zst)$", "");
  }

  /** Streams that lie end to end, as parallel compressors write them, are one file. */
  public SpooledSource unpack(Source packed, Allowance allowance) {
    return allowance.unpack(
        packed.label(),
        () ->
            new CompressorStreamFactory(true, MEMORY_KB)
                .createCompressorInputStream(
                    libraryName, new BufferedInputStream(packed.stream(), 1 << 16)),
        Allowance.NO_CHECKSUM);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
