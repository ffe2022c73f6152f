package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.rows.RowRule;
import dev.irefine.workflow.web.Access;
import dev.irefine.workflow.web.Request;
import dev.irefine.workflow.web.Service;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Any web address as a service. A question is the address, or for a POST a JSON array of the
 * address and the body.
 */
record Pages(boolean posts, Access access) implements Service {
  @Override
  public String scope() {
    return (posts ? "POST " : "GET ") + access.scope();
  }

  @Override
  public Request request(List<String> questions) throws Failure {
    if (!posts) {
      return new Request(Urls.parse(questions.get(0)), null);
    }
    JsonNode parts = Replies.parse(questions.get(0));
    return new Request(Urls.parse(parts.path(0).asText()), parts.path(1).asText());
  }

  @Override
  public List<Object> answers(List<String> questions, String reply) {
    return List.of(reply);
  }

  /** What follows from a row's address and, for a POST, its body. */
  enum Wording implements RowRule {
    QUESTION,
    ORIGIN;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      List<String> texts = cells.stream().map(Cells::label).toList();
      if (cells.contains(null) || texts.get(0).isBlank()) {
        return null;
      } else if (this == ORIGIN) {
        return Urls.originOf(texts.get(0)).orElse(null);
      }
      return texts.size() == 1 ? texts.get(0) : Fields.array(texts).toString();
    }
  }
}
