package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Request;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.json.Json;
import dev.irefine.workflow.web.Access;
import dev.irefine.workflow.web.Manners;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.Web;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The data extension of a reconciliation service. A question is an entity's id. Its answer is a
 * JSON array with an object for each property: what {@code meta} says of it, and its {@code values}
 * unless the reply left the entity out.
 */
public record Facts(Endpoint endpoint, List<Property> properties) implements Service {

  /**
   * With the service's names for the properties, which it tells only along with some entity's
   * values.
   */
  public Facts named(Web web, String entity, Manners manners) {
    JsonNode answer =
        web.askAhead(this, entity, manners) instanceof String text
            ? Json.parse(text)
            : Fields.object();
    return new Facts(
        endpoint,
        IntStream.range(0, properties.size())
            .mapToObj(i -> properties.get(i).named(answer.path(i).path("name").asText("")))
            .toList());
  }

  Facts described(Web web, Manners manners) {
    return new Facts(endpoint.described(web, manners), properties);
  }

  @Override
  public String scope() {
    return endpoint.scope("extend") + " " + asked();
  }

  @Override
  public Access access() {
    return endpoint.access();
  }

  @Override
  public int batchSize(Web web, Manners manners) {
    return endpoint.batchSize(web, manners);
  }

  @Override
  public Request request(List<String> questions) throws Failure {
    ObjectNode query = Fields.object().set("ids", Fields.array(questions));
    return endpoint.post("extend", query.set("properties", asked()));
  }

  @Override
  public List<Object> answers(List<String> questions, String reply) throws Failure {
    JsonNode json = Replies.parseSuccess(reply);
    if (!json.path("rows").isObject()) {
      throw new Failure("the reply has no rows, so the service may not offer data extension");
    }
    return EntityRows.find(questions, json.get("rows")).stream()
        .map(row -> answer(json.path("meta"), row))
        .toList();
  }

  @Override
  public boolean isEmpty(String answer) {
    return Json.parse(answer).valueStream().noneMatch(property -> property.has("values"));
  }

  /** That release found no values where the service had normalised the id. */
  @Override
  public boolean isSuspectLegacyAnswer(String question, String answer) {
    return !EntityRows.normalise(question).equals(question)
        && Json.parse(answer).valueStream().allMatch(property -> property.path("values").isEmpty());
  }

  /** A reply files its values under the ids of the properties alone. */
  boolean hasClashingSettings() {
    return asked().valueStream().distinct().count()
        > properties.stream().map(Property::id).distinct().count();
  }

  /** Services leave out the entities and the properties for which they have no values. */
  private Object answer(JsonNode meta, JsonNode row) {
    ArrayNode answer = Fields.object().arrayNode();
    for (Property property : properties) {
      JsonNode values = row.path(property.id);
      if (row.isValueNode()
          ? !row.isNull()
          : !(values.isArray() || values.isMissingNode() || values.isNull())) {
        return new CellError("the reply has something other than a list of values");
      }
      ObjectNode described = answer.addObject();
      meta.valueStream()
          .filter(about -> about.path("id").asText().equals(property.id))
          .findFirst()
          .ifPresent(about -> described.setAll((ObjectNode) about));
      if (!row.isMissingNode()) {
        described.putArray("values").addAll(values.valueStream().toList());
      }
    }
    return answer.toString();
  }

  private ArrayNode asked() {
    return Fields.object()
        .arrayNode()
        .addAll(
            properties.stream()
                .map(property -> property.toJson().<ObjectNode>without("name"))
                .toList());
  }

  /**
   * A property to fetch.
   *
   * @param settings an object of the service's own options, such as a limit
   */
  public record Property(String id, String name, JsonNode settings) {
    static Property read(Fields json) {
      return new Property(
              json.text("id"),
              json.text("id"),
              json.has("settings") ? json.fields("settings").json() : Fields.object())
          .named(json.text("name", ""));
    }

    Property named(String other) {
      return other.isEmpty() ? this : new Property(id, other, settings);
    }

    ObjectNode toJson() {
      ObjectNode json = Fields.object().put("id", id).put("name", name);
      return settings.isEmpty() ? json : json.set("settings", settings);
    }
  }
}
