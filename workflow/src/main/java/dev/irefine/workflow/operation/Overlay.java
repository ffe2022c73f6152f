package dev.irefine.workflow.operation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.footprint.Resource;
import java.util.List;
import java.util.Map;

/**
 * A step of an OpenRefine extension that saves a schema and changes no cell. It is kept whole, so
 * that a recipe written back still has it.
 */
public record Overlay(ObjectNode json) implements Operation {
  public static final String RDF = "rdf-extension/save-rdf-schema";
  public static final String WIKIBASE = "wikidata/save-wikibase-schema";

  public static Overlay read(Fields fields) {
    ObjectNode json = fields.json().deepCopy();
    json.remove("description");
    return new Overlay(json);
  }

  @Override
  public String title() {
    return json.path("op").asText().equals(RDF) ? "save an RDF schema" : "save a Wikibase schema";
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    return new Change(grid, Effect.stated("kept a schema, which changes no cell"));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(Kind.TRANSFORM).writes(Resource.SCHEMA);
  }

  /** Both extensions name a column in a field {@code columnName}, at any depth. */
  @Override
  public Operation rename(Map<String, String> names) {
    ObjectNode copy = json.deepCopy();
    for (JsonNode node : copy.findParents("columnName")) {
      rename(node, names);
    }
    return new Overlay(copy);
  }

  @Override
  public ObjectNode toJson() {
    return json.deepCopy();
  }

  private static void rename(JsonNode node, Map<String, String> names) {
    String renamed = names.get(node.path("columnName").asText());
    if (renamed != null && node instanceof ObjectNode object) {
      object.put("columnName", renamed);
    }
  }
}
