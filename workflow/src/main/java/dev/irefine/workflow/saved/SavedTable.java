package dev.irefine.workflow.saved;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.state.Offsets;
import java.io.Serializable;
import java.util.List;
import java.util.Set;

/**
 * A table on disk. Where its parts divide means nothing, and need not be where blocks do.
 *
 * @param recordColumns as a grid has them
 */
record SavedTable(List<String> columns, List<String> recordColumns, List<Part> parts)
    implements Serializable {
  /** The star and the flag, which end each row. */
  static final int MARKS = 2;

  static SavedTable read(Fields json) {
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
        columns, recordColumns, json.objects("parts").stream().map(Part::read).toList());
  }

  ObjectNode toJson() {
    ObjectNode json = Fields.object().set("columns", Fields.array(columns));
    if (!recordColumns.isEmpty()) {
      json.set("recordColumns", Fields.array(recordColumns));
    }
    json.putArray("parts").addAll(parts.stream().map(Part::toJson).toList());
    return json;
  }

  /** How many values a row has. */
  int width() {
    return columns.size() + MARKS;
  }

  /** The rows before each part. */
  Offsets offsets() {
    return new Offsets(parts.stream().map(Part::rows).toList());
  }
}
