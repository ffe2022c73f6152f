package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.json.JsonFields;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row to add, as OpenRefine's JSON has it.
 *
 * @param cells those of the first columns; the other columns get null
 */
public record NewRow(List<@Nullable Object> cells, boolean starred, boolean flagged) {
  public static final NewRow EMPTY = new NewRow(List.of(), false, false);

  static NewRow read(JsonFields json) {
    var cells = new ArrayList<@Nullable Object>();
    json.list("cells")
        .forEach(cell -> cells.add(cell.isNull() ? null : readCell(new JsonFields(cell))));
    return new NewRow(cells, json.flag("starred", false), json.flag("flagged", false));
  }

  @Nullable Object cell(int column) {
    return column < cells.size() ? cells.get(column) : null;
  }

  ObjectNode toJson() {
    ObjectNode json = JsonFields.object().put("starred", starred).put("flagged", flagged);
    ArrayNode array = json.putArray("cells");
    for (Object cell : cells) {
      if (cell == null) {
        array.addNull();
      } else if (cell instanceof CellError error) {
        array.addObject().put("e", error.message());
      } else if (cell instanceof OffsetDateTime) {
        array.addObject().put("v", Cells.label(cell)).put("t", "date");
      } else {
        array.addObject().set("v", CellJson.write(cell));
      }
    }
    return json;
  }

  private static @Nullable Object readCell(JsonFields json) {
    if (json.has("e")) {
      return new CellError(json.text("e"));
    }
    return CellJson.read(
        json.text("t", "").equals("date")
            ? JsonFields.object().put("date", json.text("v"))
            : json.json().path("v"));
  }
}
