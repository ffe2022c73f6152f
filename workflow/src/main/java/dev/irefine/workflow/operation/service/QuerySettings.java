package dev.irefine.workflow.operation.service;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Candidate;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What goes into a reconciliation query beside the cell.
 *
 * @param type the id of the type to look for, or the empty string
 * @param limit the most candidates, or 0 to leave that to the service
 */
public record QuerySettings(String type, String typeName, List<Property> properties, int limit)
    implements Serializable {

  static QuerySettings read(JsonFields config) {
    var type = config.has("type") ? config.fields("type") : new JsonFields(JsonFields.object());
    return new QuerySettings(
        type.text("id", ""),
        type.text("name", ""),
        config.objects("columnDetails").stream().map(Property::read).toList(),
        Math.max(0, config.integer("limit", 0)));
  }

  ObjectNode writeTo(ObjectNode config) {
    if (!type.isEmpty()) {
      config.putObject("type").put("id", type).put("name", typeName);
    }
    ArrayNode details = config.putArray("columnDetails");
    properties.forEach(
        one ->
            details
                .addObject()
                .put("column", one.column)
                .put("propertyName", one.name)
                .put("propertyID", one.id));
    return config.put("limit", limit);
  }

  QuerySettings rename(Map<String, String> names) {
    return new QuerySettings(
        type,
        typeName,
        properties.stream()
            .map(one -> new Property(names.getOrDefault(one.column, one.column), one.id, one.name))
            .toList(),
        limit);
  }

  /**
   * Builds the query of a row, given whether to ask, the cell, and the cell of each property.
   *
   * @param lenient whether numbers and booleans go as text, as from OpenRefine
   */
  RowFunction queryBuilder(boolean lenient) {
    return new QueryBuilder(type, properties.stream().map(Property::id).toList(), limit, lenient);
  }

  /** A query as a lenient step would send it, with numbers and booleans as text. */
  static String withTextValues(String query) {
    JsonNode json = Json.parse(query);
    for (JsonNode property : json.path("properties")) {
      if (property.path("v").isValueNode()) {
        ((ObjectNode) property).put("v", Cells.label(CellJson.read(property.get("v"))));
      }
    }
    return json.toString();
  }

  /** A column whose cells tell the candidates apart, and the property that they are values of. */
  public record Property(String column, String id, String name) implements Serializable {
    /** Recipes give the property either as flat fields or as a nested object. */
    static Property read(JsonFields json) {
      return json.has("propertyID") || !json.has("property")
          ? new Property(
              json.text("column"), json.text("propertyID"), json.text("propertyName", ""))
          : new Property(
              json.text("column"),
              json.fields("property").text("id"),
              json.fields("property").text("name", ""));
    }
  }

  private record QueryBuilder(String type, List<String> properties, int limit, boolean lenient)
      implements RowFunction {
    /** A service that reads numbers as doubles would round a larger one. */
    private static final long LARGEST_EXACT = 1L << 53;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      if (!Boolean.TRUE.equals(cells.get(0))) {
        return null;
      }
      ObjectNode query = JsonFields.object().put("query", Cells.label(cells.get(1)));
      if (!type.isEmpty()) {
        query.put("type", type).put("type_strict", "should");
      }
      for (int i = 0; i < properties.size(); i++) {
        Object cell = cells.get(2 + i);
        if (Cells.hasData(ReconciledCell.valueOf(cell))) {
          query
              .withArrayProperty("properties")
              .addObject()
              .put("pid", properties.get(i))
              .set("v", valueOf(cell));
        }
      }
      return (limit > 0 ? query.put("limit", limit) : query).toString();
    }

    /** A matched cell stands for its entity. A number or a boolean keeps its type. */
    private JsonNode valueOf(@Nullable Object cell) {
      Candidate match = cell instanceof ReconciledCell whole ? whole.recon().match() : null;
      if (match != null) {
        return JsonFields.object().put("id", match.id()).put("name", match.name());
      }
      Object value = ReconciledCell.valueOf(cell);
      boolean typed =
          value instanceof Boolean
              || (value instanceof Long whole && -LARGEST_EXACT <= whole && whole <= LARGEST_EXACT)
              || (value instanceof Double decimal && Double.isFinite(decimal));
      return CellJson.write(typed && !lenient ? value : Cells.label(cell));
    }
  }
}
