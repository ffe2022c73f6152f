package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.ServiceAccess;
import dev.irefine.workflow.web.WebSession;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The data extension of a reconciliation service. A query is an entity's id. Its answer is a JSON
 * array with an object for each property: what {@code meta} says of it, and its {@code values}
 * unless the reply left the entity out.
 */
public record ExtensionService(ServiceEndpoint endpoint, List<Property> properties)
    implements Service {

  /**
   * A copy with the service's names for the properties. The service gives those only along with an
   * entity's values, so this asks about one entity.
   */
  public ExtensionService named(WebSession web, String entity, RequestOptions requestOptions) {
    JsonNode answer =
        web.prefetch(this, entity, requestOptions) instanceof String text
            ? Json.parse(text)
            : JsonFields.object();
    return new ExtensionService(
        endpoint,
        IntStream.range(0, properties.size())
            .mapToObj(i -> properties.get(i).named(answer.path(i).path("name").asText("")))
            .toList());
  }

  ExtensionService withManifest(WebSession web, RequestOptions requestOptions) {
    return new ExtensionService(endpoint.withManifest(web, requestOptions), properties);
  }

  @Override
  public String scope() {
    return endpoint.scope("extend") + " " + asked();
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
    ObjectNode payload = JsonFields.object().set("ids", JsonFields.array(queries));
    return endpoint.post("extend", payload.set("properties", asked()));
  }

  @Override
  public List<Object> answers(List<String> queries, String reply) throws RequestFailure {
    JsonNode json = ServiceJson.parseSuccess(reply);
    if (!json.path("rows").isObject()) {
      throw new RequestFailure(
          "the reply has no rows, so the service may not offer data extension");
    }
    return EntityRows.find(queries, json.get("rows")).stream()
        .map(row -> answer(json.path("meta"), row))
        .toList();
  }

  @Override
  public boolean isEmpty(String answer) {
    return Json.parse(answer).valueStream().noneMatch(property -> property.has("values"));
  }

  /** Release 0.1.0 stored no values where the service had normalised the id. */
  @Override
  public boolean isSuspectLegacyAnswer(String query, String answer) {
    return !EntityRows.normalise(query).equals(query)
        && Json.parse(answer).valueStream().allMatch(property -> property.path("values").isEmpty());
  }

  /**
   * Whether a property is asked for twice with different settings. A reply lists values by property
   * id, so it cannot hold both.
   */
  boolean hasClashingSettings() {
    return asked().valueStream().distinct().count()
        > properties.stream().map(Property::id).distinct().count();
  }

  /** Services leave out the entities and the properties for which they have no values. */
  private Object answer(JsonNode meta, JsonNode row) {
    ArrayNode answer = JsonFields.object().arrayNode();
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
    return JsonFields.object()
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
    static Property read(JsonFields json) {
      return new Property(
              json.text("id"),
              json.text("id"),
              json.has("settings") ? json.fields("settings").json() : JsonFields.object())
          .named(json.text("name", ""));
    }

    Property named(String other) {
      return other.isEmpty() ? this : new Property(id, other, settings);
    }

    ObjectNode toJson() {
      ObjectNode json = JsonFields.object().put("id", id).put("name", name);
      return settings.isEmpty() ? json : json.set("settings", settings);
    }
  }
}
