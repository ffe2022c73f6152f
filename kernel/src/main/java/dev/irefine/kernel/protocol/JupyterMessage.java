package dev.irefine.kernel.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/**
 * A message from a front end, with its signature checked.
 *
 * @param route the frames that lead a reply back to the sender
 */
record JupyterMessage(List<byte[]> route, JsonNode header, JsonNode metadata, JsonNode content) {
  String type() {
    return header.path("msg_type").asText();
  }

  boolean asksForShutdown() {
    return type().equals("shutdown_request");
  }

  String replyType() {
    return type().replace("_request", "_reply");
  }
}
