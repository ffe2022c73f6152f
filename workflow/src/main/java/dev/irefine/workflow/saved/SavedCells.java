package dev.irefine.workflow.saved;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.irefine.grid.cell.CellJson;
import dev.irefine.grid.fault.Refusal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Streams cells as {@link CellJson} spells them, without a tree for each plain one. */
final class SavedCells {
  /** Jackson's own limit on a string is lower than a cell's. A part's size bounds both. */
  static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Part.MAX_BYTES).build())
                  .build())
          .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
          .build();

  private SavedCells() {}

  static void write(@Nullable Object whole, JsonGenerator out) throws IOException {
    if (whole == null) {
      out.writeNull();
    } else if (whole instanceof String text) {
      out.writeString(text);
    } else if (whole instanceof Boolean truth) {
      out.writeBoolean(truth);
    } else if (whole instanceof Long number) {
      out.writeNumber(number);
    } else if (whole instanceof Double number && Double.isFinite(number)) {
      out.writeNumber(number);
    } else {
      JsonNode tagged = CellJson.write(whole);
      if (!tagged.isObject()) {
        throw new IllegalArgumentException("Only the label would be saved of " + whole.getClass());
      }
      out.writeTree(tagged);
    }
  }

  /** The whole cell that starts at the parser's token. */
  static @Nullable Object read(JsonParser in) throws IOException {
    return switch (in.currentToken()) {
      case VALUE_NULL -> null;
      case VALUE_STRING -> in.getText();
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      case VALUE_NUMBER_INT -> in.getLongValue();
      case VALUE_NUMBER_FLOAT -> in.getDoubleValue();
      case START_OBJECT -> readTagged(in.readValueAsTree());
      default -> throw new IOException("a cell is missing");
    };
  }

  private static @Nullable Object readTagged(JsonNode json) throws IOException {
    try {
      return CellJson.read(json);
    } catch (Refusal refusal) {
      throw new IOException("a cell is of no known kind", refusal);
    }
  }
}
