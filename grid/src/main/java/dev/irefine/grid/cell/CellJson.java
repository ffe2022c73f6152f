package dev.irefine.grid.cell;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.recon.Recon;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/**
 * Cells in JSON. Strings, booleans, longs and finite doubles stand for themselves; the rest are
 * {@code {"number": "NaN"}}, {@code {"date": "..."}} and {@code {"error": "..."}}. A whole cell
 * with reconciliation data is {@code {"value": ..., "recon": {...}}}.
 */
public final class CellJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private CellJson() {}

  public static JsonNode write(@Nullable Object cell) {
    if (cell == null) {
      return NODES.nullNode();
    } else if (cell instanceof Long number) {
      return NODES.numberNode(number);
    } else if (cell instanceof Double number) {
      return Double.isFinite(number) ? NODES.numberNode(number) : tagged("number", cell);
    } else if (cell instanceof Boolean truth) {
      return NODES.booleanNode(truth);
    } else if (cell instanceof OffsetDateTime) {
      return tagged("date", cell);
    } else if (cell instanceof Reconciled whole) {
      return NODES
          .objectNode()
          .<ObjectNode>set("value", write(whole.value()))
          .set("recon", whole.recon().toJson());
    }
    return cell instanceof CellError ? tagged("error", cell) : NODES.textNode(cell.toString());
  }

  /** The inverse of {@link #write}. */
  public static @Nullable Object read(JsonNode json) {
    try {
      if (json.isNull() || json.isMissingNode()) {
        return null;
      } else if (json.isTextual()) {
        return json.textValue();
      } else if (json.isBoolean()) {
        return json.booleanValue();
      } else if (json.isIntegralNumber() && json.canConvertToLong()) {
        return json.longValue();
      } else if (json.isNumber()) {
        return json.doubleValue();
      } else if (json.has("number")) {
        return Double.valueOf(json.get("number").asText());
      } else if (json.has("date")) {
        return OffsetDateTime.parse(json.get("date").asText());
      } else if (json.has("error")) {
        return new CellError(json.get("error").asText());
      } else if (json.has("recon")) {
        return Reconciled.of(
            Reconciled.valueOf(read(json.path("value"))),
            Recon.read(new Fields(json.get("recon"))));
      }
      throw notACell(json, null);
    } catch (NumberFormatException | DateTimeParseException e) {
      throw notACell(json, e);
    }
  }

  private static JsonNode tagged(String tag, Object cell) {
    return NODES.objectNode().put(tag, Cells.label(cell));
  }

  private static Refusal notACell(JsonNode json, @Nullable Exception cause) {
    return new Refusal(
        "read a value",
        json
            + " is not a cell. Give a string, a number, true, false, null or a date such as {\"date\": \"2020-01-31T00:00:00Z\"}.",
        cause);
  }
}
