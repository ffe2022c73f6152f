package dev.irefine.workflow.web;

import dev.irefine.connectors.http.PartialReplies;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebResponse;
import dev.irefine.formats.text.TextFiles;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;

/** Reads a service's response as text, within a limit of size. */
final class ResponseText {
  private static final int MAX_MEGABYTES = 16;
  private static final int MAX_BYTES = MAX_MEGABYTES << 20;

  private ResponseText() {}

  static String text(WebResponse response) throws RequestFailure {
    try {
      PartialReplies.requireWhole(response);
      return decode(bytes(response), response.header("Content-Type"));
    } catch (RequestFailure failure) {
      throw failure.afterArrival();
    }
  }

  private static byte[] bytes(WebResponse response) throws RequestFailure {
    try {
      byte[] bytes = response.body().readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new RequestFailure("the reply is larger than " + MAX_MEGABYTES + " MB");
      }
      return bytes;
    } catch (IOException e) {
      throw response.failureOf(e);
    }
  }

  private static String decode(byte[] bytes, String type) throws RequestFailure {
    try {
      return TextFiles.decode(bytes, type);
    } catch (CharacterCodingException e) {
      throw new RequestFailure("the reply is not text, or not in the encoding that it names");
    }
  }
}
