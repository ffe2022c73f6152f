package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.ServiceAccess;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Any web address as a service. A query is the address, or for a POST a JSON array of the address
 * and the body.
 */
record UrlService(boolean posts, ServiceAccess access) implements Service {
  private static final int LONGEST_NOTICE = 1000;

  /** Matches the typical body of a 202 reply: nothing, or a notice that the answer is not ready. */
  private static final Pattern NOTICE =
      Pattern.compile(
          "(?i)^\\s*(\\{\\s*})?\\s*$|\\b(accepted|pending|queued|processing|running|preparing|generating|in.progress|not.ready|please.wait|(try|check).(again|back)|retry|(job|task).?id)\\b");

  @Override
  public String scope() {
    return (posts ? "POST " : "GET ") + access.scope();
  }

  @Override
  public boolean isReadOnly() {
    return !posts;
  }

  /**
   * Release 0.1.0 stored a 202 reply like a 200, and without its status, so only the text
   * identifies one.
   */
  @Override
  public boolean isSuspectLegacyAnswer(String query, String answer) {
    return !posts && answer.length() <= LONGEST_NOTICE && NOTICE.matcher(answer).find();
  }

  @Override
  public WebRequest request(List<String> queries) throws RequestFailure {
    if (!posts) {
      return WebRequest.get(Urls.parse(queries.get(0)));
    }
    JsonNode parts = ServiceJson.parse(queries.get(0));
    return WebRequest.post(Urls.parse(parts.path(0).asText()), parts.path(1).asText());
  }

  @Override
  public List<Object> answers(List<String> queries, String reply) {
    return List.of(reply);
  }

  /**
   * Computes a row's query, or the origin that it goes to, from the row's address and any POST
   * body.
   */
  enum QueryBuilder implements RowFunction {
    QUERY,
    ORIGIN;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      List<String> texts = cells.stream().map(Cells::label).toList();
      if (cells.contains(null) || texts.get(0).isBlank()) {
        return null;
      } else if (this == ORIGIN) {
        return Urls.originOf(texts.get(0)).orElse(null);
      }
      return texts.size() == 1 ? texts.get(0) : JsonFields.array(texts).toString();
    }
  }
}
