package dev.irefine.workflow.web;

import dev.irefine.grid.format.TextFiles;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Response;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.zip.GZIPInputStream;

/** Reads a service's response as text, within a limit of size. */
final class Reply {
  private static final int MAX_MEGABYTES = 16;
  private static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private Reply() {}

  static String text(Response response, Patience patience) throws Failure {
    if (!response.isSuccess()) {
      throw response.failure();
    }
    byte[] bytes;
    try {
      bytes = bounded(response.body());
    } catch (IOException e) {
      throw Failure.of(e, patience);
    }
    boolean zipped = response.header("Content-Encoding").equalsIgnoreCase("gzip");
    return decode(
        zipped && bytes.length > 0 ? inflate(bytes) : bytes, response.header("Content-Type"));
  }

  private static byte[] bounded(InputStream in) throws IOException, Failure {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new Failure("the reply is larger than " + MAX_MEGABYTES + " MB");
    }
    return bytes;
  }

  private static byte[] inflate(byte[] zipped) throws Failure {
    try (var in = new GZIPInputStream(new ByteArrayInputStream(zipped))) {
      return bounded(in);
    } catch (IOException e) {
      throw new Failure("the reply is not the gzip that it claims to be");
    }
  }

  private static String decode(byte[] bytes, String type) throws Failure {
    try {
      return TextFiles.decode(bytes, type);
    } catch (CharacterCodingException e) {
      throw new Failure("the reply is not text, or not in the encoding that it names");
    }
  }
}
