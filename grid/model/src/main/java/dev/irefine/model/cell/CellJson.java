package dev.irefine.model.cell;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.recon.Recon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/**
 * Cells in JSON. Strings, booleans, longs and finite doubles stand for themselves; the rest are
 * {@code {"number": "NaN"}}, {@code {"date": "..."}} and {@code {"error": "..."}}. A whole cell
 * with reconciliation data is {@code {"value": ..., "recon": {...}}}.
 */
public final class CellJson {
  private static final JsonMapper MAPPER = new JsonMapper();

  private CellJson() {}

  public static void write(@Nullable Object cell, JsonGenerator out) throws IOException {
    if (cell == null) {
      out.writeNull();
    } else if (cell instanceof Long number) {
      out.writeNumber(number);
    } else if (cell instanceof Double number && Double.isFinite(number)) {
      out.writeNumber(number);
    } else if (cell instanceof Boolean truth) {
      out.writeBoolean(truth);
    } else if (cell instanceof Double) {
      writeTagged("number", cell, out);
    } else if (cell instanceof OffsetDateTime) {
      writeTagged("date", cell, out);
    } else if (cell instanceof CellError) {
      writeTagged("error", cell, out);
    } else if (cell instanceof ReconciledCell whole) {
      out.writeStartObject();
      out.writeFieldName("value");
      write(whole.value(), out);
      out.writeObjectField("recon", whole.recon().toJson());
      out.writeEndObject();
    } else {
      out.writeString(cell.toString());
    }
  }

  /** The cell that starts at the parser's token. */
  public static @Nullable Object read(JsonParser in) throws IOException {
    return switch (in.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_STRING -> in.getText();
      case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
      case VALUE_NUMBER_INT -> in.getLongValue();
      case VALUE_NUMBER_FLOAT -> in.getDoubleValue();
      case START_OBJECT -> readTagged(in.readValueAsTree());
      default -> throw new IOException("a cell is missing");
    };
  }

  public static JsonNode write(@Nullable Object cell) {
    try (var tokens = new TokenBuffer(MAPPER, false)) {
      write(cell, tokens);
      return MAPPER.readTree(tokens.asParser());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A missing node is a null cell. */
  public static @Nullable Object read(JsonNode json) {
    if (json.isIntegralNumber() && !json.canConvertToLong()) {
      return json.doubleValue();
    }
    try (JsonParser in = json.traverse(MAPPER)) {
      in.nextToken();
      return json.isMissingNode() ? null : read(in);
    } catch (IOException e) {
      throw notACell(json, e);
    }
  }

  private static @Nullable Object readTagged(JsonNode json) {
    try {
      if (json.has("number")) {
        return Double.valueOf(json.get("number").asText());
      } else if (json.has("date")) {
        return OffsetDateTime.parse(json.get("date").asText());
      } else if (json.has("error")) {
        return new CellError(json.get("error").asText());
      } else if (json.has("recon")) {
        return ReconciledCell.of(
            ReconciledCell.valueOf(read(json.path("value"))),
            Recon.read(new JsonFields(json.get("recon"))));
      }
      throw notACell(json, null);
    } catch (NumberFormatException | DateTimeParseException e) {
      throw notACell(json, e);
    }
  }

  private static void writeTagged(String tag, Object cell, JsonGenerator out) throws IOException {
    out.writeStartObject();
    out.writeStringField(tag, Cells.label(cell));
    out.writeEndObject();
  }

  private static Refusal notACell(JsonNode json, @Nullable Exception cause) {
    return new Refusal(
        "read a value",
        json
            + " is not a cell. Give a string, a number, true, false, null or a date such as {\"date\": \"2020-01-31T00:00:00Z\"}.",
        cause);
  }
}
