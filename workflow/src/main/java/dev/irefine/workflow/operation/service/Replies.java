package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.json.Json;

/** Reads the JSON that services send. */
final class Replies {
  private Replies() {}

  static JsonNode parse(String reply) throws Failure {
    try {
      return Json.parse(reply);
    } catch (Refusal quotesTheReply) {
      throw new Failure("the reply is not JSON");
    }
  }
}
