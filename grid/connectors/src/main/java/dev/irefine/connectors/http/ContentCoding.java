package dev.irefine.connectors.http;

import com.google.common.collect.Lists;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.zstandard.ZstdCompressorInputStream;

/** Decodes a response body according to its {@code Content-Encoding}. */
final class ContentCoding {
  private static final int MAX_CODINGS = 4;

  private ContentCoding() {}

  /**
   * @param header lists the codings in the order in which they were applied
   */
  static InputStream decode(BufferedInputStream coded, String header) throws IOException {
    if (header.isEmpty() || isEmpty(coded)) {
      return coded;
    }
    List<String> codings = List.of(header.toLowerCase(Locale.ROOT).split("\\s*,\\s*"));
    if (codings.size() > MAX_CODINGS) {
      throw new IOException("too many codings");
    }
    InputStream decoded = coded;
    for (String coding : Lists.reverse(codings)) {
      decoded =
          switch (coding) {
            case "gzip", "x-gzip" ->
                GzipCompressorInputStream.builder()
                    .setInputStream(decoded)
                    .setDecompressConcatenated(true)
                    .get();
            case "deflate" -> inflate(new BufferedInputStream(decoded));
            case "zstd" -> new ZstdCompressorInputStream(decoded);
            case "br", "compress" -> throw new IOException("no decoder");
            // Like browsers, ignore other values here, such as a charset or "none".
            default -> decoded;
          };
    }
    return decoded;
  }

  /**
   * Inflates a body with the zlib header that RFC 9110 requires, or without it, as some servers
   * send it.
   */
  private static InputStream inflate(BufferedInputStream in) throws IOException {
    in.mark(2);
    int header = (in.read() << 8) | in.read();
    in.reset();
    var parameters = new DeflateParameters();
    // By RFC 1950, a zlib header names the method 8 and is a multiple of 31.
    parameters.setWithZlibHeader((header & 0x0F00) == 0x0800 && header % 31 == 0);
    return new DeflateCompressorInputStream(in, parameters);
  }

  private static boolean isEmpty(BufferedInputStream in) throws IOException {
    in.mark(1);
    boolean empty = in.read() < 0;
    in.reset();
    return empty;
  }
}
