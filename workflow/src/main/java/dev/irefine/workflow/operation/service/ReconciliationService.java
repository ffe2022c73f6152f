package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.connectors.http.ErrorText;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.ServiceAccess;
import dev.irefine.workflow.web.WebSession;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The queries of a reconciliation service. A query is one query, and its answer the array of
 * candidates, both as JSON.
 */
record ReconciliationService(ServiceEndpoint endpoint) implements Service {
  private static final CellError MISSING =
      new CellError("the reply has no list of candidates for this query");

  /** The candidates of an answer, the best first. Among equal scores the service's order holds. */
  static List<JsonNode> ranked(String answer) {
    return Json.parse(answer)
        .valueStream()
        .sorted(Comparator.comparingDouble(found -> -score(found)))
        .toList();
  }

  /** Older services give a type as its id alone. */
  static Candidate candidate(JsonNode found) {
    String id = found.path("id").asText();
    List<String> types =
        found
            .path("type")
            .valueStream()
            .map(type -> (type.isObject() ? type.path("id") : type).asText())
            .toList();
    return new Candidate(
        id,
        found.path("name").asText(id),
        types,
        score(found),
        found.path("description").asText(""));
  }

  @Override
  public String scope() {
    return endpoint.scope("queries");
  }

  @Override
  public ServiceAccess access() {
    return endpoint.access();
  }

  @Override
  public int batchSize(WebSession web, RequestOptions requestOptions) {
    return endpoint.batchSize(web, requestOptions);
  }

  @Override
  public WebRequest request(List<String> queries) throws RequestFailure {
    ObjectNode batch = JsonFields.object();
    queries.forEach(query -> batch.set(key(batch.size()), Json.parse(query)));
    return endpoint.post("queries", batch);
  }

  @Override
  public List<Object> answers(List<String> queries, String reply) throws RequestFailure {
    JsonNode batch = ServiceJson.parseSuccess(reply);
    return IntStream.range(0, queries.size()).mapToObj(i -> answer(batch.path(key(i)))).toList();
  }

  @Override
  public boolean isEmpty(String answer) {
    return answer.equals("[]");
  }

  @Override
  public String legacyQuery(String query) {
    return QuerySettings.withTextValues(query);
  }

  private static Object answer(JsonNode reply) {
    JsonNode result = reply.path("result");
    if (result.isEmpty() && ServiceJson.reportsError(reply)) {
      return new CellError(
          String.valueOf(RequestFailure.reported(ErrorText.of(reply)).getMessage()));
    }
    return result.isArray() && result.valueStream().allMatch(ReconciliationService::hasId)
        ? result.toString()
        : MISSING;
  }

  private static boolean hasId(JsonNode found) {
    return !found.path("id").asText("").isEmpty();
  }

  private static double score(JsonNode found) {
    double score = found.path("score").asDouble();
    return Double.isFinite(score) ? score : 0;
  }

  private static String key(int index) {
    return "q" + index;
  }
}
