package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.http.ErrorText;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.json.Json;
import org.apache.commons.lang3.StringUtils;

/** Reads the JSON that services send. */
final class Replies {
  private Replies() {}

  /** Older Wikibase services send their errors with the status 200. */
  static JsonNode parseSuccess(String reply) throws Failure {
    JsonNode json = parse(reply);
    if (json.path("status").asText().equals("error") || reportsError(json)) {
      throw Failure.reported(ErrorText.of(json));
    }
    return json;
  }

  static boolean reportsError(JsonNode json) {
    JsonNode error = json.path("error");
    return !error.isEmpty() || error.booleanValue() || StringUtils.isNotBlank(error.textValue());
  }

  static JsonNode parse(String reply) throws Failure {
    try {
      return Json.parse(reply);
    } catch (Refusal quotesTheReply) {
      throw new Failure("the reply is not JSON");
    }
  }
}
