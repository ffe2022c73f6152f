package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.connectors.http.ErrorText;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.Json;
import org.apache.commons.lang3.StringUtils;

/** Reads the JSON that services send. */
final class ServiceJson {
  private ServiceJson() {}

  /** Older Wikibase services send their errors with the status 200. */
  static JsonNode parseSuccess(String reply) throws RequestFailure {
    JsonNode json = parse(reply);
    if (json.path("status").asText().equals("error") || reportsError(json)) {
      throw RequestFailure.reported(ErrorText.of(json));
    }
    return json;
  }

  static boolean reportsError(JsonNode json) {
    JsonNode error = json.path("error");
    return !error.isEmpty() || error.booleanValue() || StringUtils.isNotBlank(error.textValue());
  }

  static JsonNode parse(String reply) throws RequestFailure {
    try {
      return Json.parse(reply);
    } catch (Refusal quotesTheReply) {
      throw new RequestFailure("the reply is not JSON");
    }
  }
}
