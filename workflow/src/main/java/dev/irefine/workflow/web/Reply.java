package dev.irefine.workflow.web;

import dev.irefine.grid.format.TextFiles;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.PartialReplies;
import dev.irefine.grid.http.Response;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;

/** Reads a service's response as text, within a limit of size. */
final class Reply {
  private static final int MAX_MEGABYTES = 16;
  private static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private Reply() {}

  static String text(Response response) throws Failure {
    try {
      PartialReplies.requireWhole(response);
      return decode(bytes(response), response.header("Content-Type"));
    } catch (Failure failure) {
      throw failure.afterArrival();
    }
  }

  private static byte[] bytes(Response response) throws Failure {
    try {
      byte[] bytes = response.body().readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new Failure("the reply is larger than " + MAX_MEGABYTES + " MB");
      }
      return bytes;
    } catch (IOException e) {
      throw response.failureOf(e);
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
