package dev.irefine.workflow.saved;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.Offsets;
import dev.irefine.model.json.JsonFields;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * A table on disk. The boundaries between its parts have no meaning, and need not match the
 * engine's blocks.
 *
 * @param recordColumns see {@code GridState.recordColumns}
 */
record SavedTable(List<String> columns, List<String> recordColumns, List<TablePart> parts)
    implements Serializable {
  /** The star and the flag, which end each row. */
  static final int MARKS = 2;

  static SavedTable read(JsonFields json) {
    List<String> columns = json.texts("columns");
    if (Set.copyOf(columns).size() < columns.size()) {
      throw json.wrong("columns", "a list of distinct names");
    }
    List<String> recordColumns =
        json.has("recordColumns") ? json.texts("recordColumns") : List.of();
    if (!columns.containsAll(recordColumns)) {
      throw json.wrong("recordColumns", "a list of the table's columns");
    }
    json.required("parts");
    return new SavedTable(
        columns, recordColumns, json.objects("parts").stream().map(TablePart::read).toList());
  }

  ObjectNode toJson() {
    ObjectNode json = JsonFields.object().set("columns", JsonFields.array(columns));
    if (!recordColumns.isEmpty()) {
      json.set("recordColumns", JsonFields.array(recordColumns));
    }
    json.putArray("parts").addAll(parts.stream().map(TablePart::toJson).toList());
    return json;
  }

  /** How many values a row has. */
  int width() {
    return columns.size() + MARKS;
  }

  /** The rows before each part. */
  Offsets offsets() {
    return new Offsets(parts.stream().map(TablePart::rows).toList());
  }
}
