package dev.irefine.magics.view;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.Page;
import dev.irefine.model.cell.CellJson;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a page of a table as JSON. Details that only some cells have, such as reconciliation data,
 * go in separate lists, by row and column.
 */
final class TableJson {
  private static final long LARGEST_EXACT = 1L << 53;

  private TableJson() {}

  static ObjectNode of(TableView table) {
    List<Page.Line> lines = table.page().lines();
    ObjectNode json = JsonFields.object().set("columns", JsonFields.array(table.page().columns()));
    ArrayNode rows = json.putArray("rows");
    lines.forEach(
        line -> rows.addArray().addAll(line.cells().stream().map(CellJson::write).toList()));
    lines.stream().map(line -> line.index() + 1).forEach(json.putArray("rowNumbers")::add);
    lines.stream().map(Page.Line::starred).forEach(json.putArray("starred")::add);
    lines.stream().map(Page.Line::flagged).forEach(json.putArray("flagged")::add);

    ArrayNode reconciled = json.putArray("reconciled");
    ArrayNode labels = json.putArray("labels");
    for (int row = 0; row < lines.size(); row++) {
      List<@Nullable Object> cells = lines.get(row).wholeCells();
      for (int column = 0; column < cells.size(); column++) {
        if (cells.get(column) instanceof ReconciledCell cell) {
          addPlace(reconciled, row, column).setAll(cell.recon().toJson());
        }
        Object value = ReconciledCell.valueOf(cells.get(column));
        if (javaScriptWouldMisprint(value)) {
          addPlace(labels, row, column).put("label", Cells.label(value));
        }
      }
    }
    ArrayNode changed = json.putArray("changed");
    for (TableView.Mark mark : table.marks()) {
      Object was = ReconciledCell.valueOf(mark.was());
      addPlace(changed, mark.line(), mark.column())
          .put("label", Cells.label(was))
          .set("was", CellJson.write(was));
    }
    return json.put("total", table.total())
        .put("matching", table.matching())
        .put("offset", table.offset())
        .put("footer", table.footer());
  }

  private static ObjectNode addPlace(ArrayNode places, int row, int column) {
    return places.addObject().put("row", row).put("column", column);
  }

  /** JavaScript reads every number as a double: a long may lose digits, and 3.0 shows as 3. */
  private static boolean javaScriptWouldMisprint(@Nullable Object cell) {
    if (cell instanceof Long whole) {
      return whole > LARGEST_EXACT || whole < -LARGEST_EXACT;
    }
    return cell instanceof Double number
        && (number == Math.rint(number) || Cells.label(number).contains("E"));
  }
}
