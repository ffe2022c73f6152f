package dev.irefine.magics;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.magics.WebServer.Answer;
import dev.irefine.magics.WebServer.Seen;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * The service against which the cases of {@code ops-recon} were recorded: {@code /reconcile},
 * {@code /echo/TEXT}, {@code /status/CODE} and {@code /slow/MS/TEXT}. Its figures and twinnings are
 * made up.
 */
public final class Gazetteer extends WebServer {
  private static final List<Place> PLACES =
      List.of(
          new Place("C1", "Paris", "FR", 2_100_000, List.of("C5")),
          new Place("C2", "Paris", "US", 24_000, List.of()),
          new Place("C3", "Berlin", "DE", 3_700_000, List.of("C1", "C4", "C6")),
          new Place("C4", "London", "GB", 8_900_000, List.of("C3", "C1")),
          new Place("C5", "Rome", "IT", 2_800_000, List.of("C1")),
          new Place("C6", "São Paulo", "BR", 11_400_000, List.of()),
          new Place("C7", "Hum", "HR", 52, List.of()),
          new Place("C8", "Newport", "GB", null, List.of()),
          new Place("R1", "Humber", "GB", null, List.of()));
  private static final Map<String, String> PROPERTY_NAMES =
      Map.of("capital", "is large", "twin", "twin town");
  private static final String MANIFEST =
      """
      {"versions": ["0.1", "0.2"], "name": "Test gazetteer", "extend": {},
       "defaultTypes": [{"id": "city", "name": "City"}, {"id": "river", "name": "River"}],
       "identifierSpace": "http://gazetteer.example/entity/",
       "schemaSpace": "http://gazetteer.example/property/",
       "view": {"url": "http://gazetteer.example/page/{{id}}"}}
      """;

  public Gazetteer() {
    on("reconcile", request -> Answer.of(reconcile(request)));
    on("echo", request -> echo(request.rest()));
    on("slow", request -> echo(StringUtils.substringAfter(request.rest(), "/")));
    on("status", request -> Answer.status(Integer.parseInt(request.rest())));
  }

  /** The environment of a notebook in which the parameter {@code site} is its address. */
  public Map<String, String> environment() {
    return Map.of("IREFINE_PARAM_site", url());
  }

  public Notebook notebook(Path directory) {
    return new Notebook(directory, Notebook.settings(), environment());
  }

  public static ObjectNode reconcile(Seen request) {
    ObjectNode reply = JsonFields.object();
    request
        .form("queries")
        .forEachEntry((key, query) -> reply.putObject(key).set("result", search(query)));
    JsonNode extension = request.form("extend");
    for (JsonNode property : extension.path("properties")) {
      String id = property.get("id").asText();
      reply
          .withArrayProperty("meta")
          .addObject()
          .put("id", id)
          .put("name", PROPERTY_NAMES.getOrDefault(id, id));
      for (JsonNode entity : extension.get("ids")) {
        ArrayNode values =
            reply.withObjectProperty("rows").withObjectProperty(entity.asText()).putArray(id);
        place(entity.asText()).ifPresent(place -> place.addValues(id, values));
      }
    }
    return request.body().isEmpty() ? (ObjectNode) Json.parse(MANIFEST) : reply;
  }

  private static Answer echo(String text) {
    return Answer.of("{\"text\": " + CellJson.write(text) + ", \"length\": " + text.length() + "}");
  }

  private static ArrayNode search(JsonNode query) {
    String text = query.path("query").asText().strip().toLowerCase(Locale.ROOT);
    List<String> countries =
        query
            .path("properties")
            .valueStream()
            .filter(one -> one.get("pid").asText().equals("country"))
            .map(one -> one.get("v").asText().toUpperCase(Locale.ROOT))
            .toList();
    List<Place> found =
        PLACES.stream()
            .filter(place -> !text.isEmpty() && place.name.toLowerCase(Locale.ROOT).contains(text))
            .filter(place -> query.path("type").asText(place.type()).equals(place.type()))
            .sorted(Comparator.comparingInt(place -> -place.score(text, countries)))
            .toList();
    boolean sure = found.stream().filter(place -> place.score(text, countries) == 100).count() == 1;
    ArrayNode result = JsonFields.object().arrayNode();
    for (Place place : found.stream().limit(query.path("limit").asInt(3)).toList()) {
      boolean match = sure && result.isEmpty();
      result
          .addObject()
          .put("id", place.id)
          .put("name", place.name)
          .put("score", place.score(text, countries))
          .put("match", match)
          .putArray("type")
          .addObject()
          .put("id", place.type());
    }
    return result;
  }

  private static Optional<Place> place(String id) {
    return PLACES.stream().filter(place -> place.id.equals(id)).findFirst();
  }

  private record Place(
      String id, String name, String country, Integer population, List<String> twins) {
    String type() {
      return id.startsWith("C") ? "city" : "river";
    }

    int score(String text, List<String> countries) {
      return (name.toLowerCase(Locale.ROOT).equals(text) ? 100 : 60)
          - (countries.isEmpty() || countries.contains(country) ? 0 : 30);
    }

    void addValues(String property, ArrayNode values) {
      if (property.equals("country")) {
        values.addObject().put("str", country);
      } else if (property.equals("twin")) {
        twins.forEach(
            twin -> values.addObject().put("id", twin).put("name", place(twin).orElseThrow().name));
      } else if (population != null && property.equals("population")) {
        values.addObject().put("int", population);
      } else if (population != null && property.equals("capital")) {
        values.addObject().put("bool", population > 1_000_000);
      }
    }
  }
}
