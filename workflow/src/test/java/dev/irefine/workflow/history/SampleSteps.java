package dev.irefine.workflow.history;

import dev.irefine.model.json.Json;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.recipe.Operations;
import java.util.Arrays;
import java.util.List;

/** Builds operations from their JSON, under the names of the magics that make them. */
final class SampleSteps {
  private SampleSteps() {}

  static Operation transform(String column, String grel) {
    return read(
        "{'op': 'core/text-transform', 'columnName': %s, 'expression': %s, 'onError': 'keep-original'}",
        column, "grel:" + grel);
  }

  static Operation addColumn(String name, String from, int index) {
    return read(
        "{'op': 'core/column-addition', 'newColumnName': %s, 'baseColumnName': %s, 'columnInsertIndex': %s, 'expression': 'grel:1', 'onError': 'set-to-blank'}",
        name, from, index);
  }

  static Operation removeColumn(String column) {
    return read("{'op': 'core/column-removal', 'columnName': %s}", column);
  }

  static Operation rename(String from, String to) {
    return read("{'op': 'core/column-rename', 'oldColumnName': %s, 'newColumnName': %s}", from, to);
  }

  static Operation moveColumn(String column, int index) {
    return read("{'op': 'core/column-move', 'columnName': %s, 'index': %s}", column, index);
  }

  static Operation shiftColumn(String column, String direction) {
    return read("{'op': %s, 'columnName': %s}", "core/column-move-" + direction, column);
  }

  static Operation reorderColumns(String... columns) {
    return read("{'op': 'core/column-reorder', 'columnNames': %s}", List.of(columns));
  }

  static Operation splitColumn(String column, boolean keep) {
    return read(
        "{'op': 'core/column-split', 'columnName': %s, 'mode': 'separator', 'separator': ' ', 'removeOriginalColumn': %s}",
        column, !keep);
  }

  static Operation removeRows(String grel) {
    return where(grel, read("{'op': 'core/row-removal'}"));
  }

  static Operation sort(String column, boolean reverse) {
    return read(
        "{'op': 'core/row-reorder', 'sorting': {'criteria': [{'valueType': 'string', 'column': %s, 'reverse': %s}]}}",
        column, reverse);
  }

  static Operation sort(String column) {
    return sort(column, false);
  }

  static Operation dedupe(String column) {
    return read("{'op': 'core/row-duplicate-removal', 'criteria': [%s]}", column);
  }

  static Operation edit(int row, String column) {
    return read(
        "{'op': 'core/cell-edit', 'rowId': %s, 'columnName': %s, 'newCellValue': 'z'}",
        row - 1, column);
  }

  static Operation star() {
    return read("{'op': 'core/row-star', 'starred': true}");
  }

  static Operation flag(boolean on) {
    return read("{'op': 'core/row-flag', 'flagged': %s}", on);
  }

  static Operation fillDown(String column) {
    return read("{'op': 'core/fill-down', 'columnName': %s}", column);
  }

  static Operation blankDown(String column) {
    return read("{'op': 'core/blank-down', 'columnName': %s}", column);
  }

  static Operation splitCells(String column, String key) {
    return read(
        "{'op': 'core/multivalued-cell-split', 'columnName': %s, 'keyColumnName': %s, 'mode': 'separator', 'separator': '-'}",
        column, key);
  }

  static Operation joinCells(String column, String key) {
    return read(
        "{'op': 'core/multivalued-cell-join', 'columnName': %s, 'keyColumnName': %s, 'separator': ','}",
        column, key);
  }

  static Operation addRows() {
    return read("{'op': 'core/row-addition', 'addedRows': [{}]}");
  }

  /** The operation, limited to the rows where an expression is true. */
  static Operation where(String grel, Operation operation) {
    String facets =
        fill(
            "{'facets': [{'type': 'list', 'name': '', 'columnName': '', 'expression': %s, 'selection': [{'v': {'v': true, 'l': 'true'}}]}]}",
            "grel:" + grel);
    return Operations.read(operation.toJson().set("engineConfig", Json.parse(facets)));
  }

  /** The operation in records mode. A sort has its mode outside the {@code engineConfig}. */
  static Operation byRecord(Operation operation) {
    var json = operation.toJson();
    (json.has("engineConfig") ? json.withObject("engineConfig") : json).put("mode", "record-based");
    return Operations.read(json);
  }

  private static Operation read(String template, Object... values) {
    return Operations.read(Json.parse(fill(template, values)));
  }

  private static String fill(String template, Object... values) {
    return template
        .replace('\'', '"')
        .formatted(
            Arrays.stream(values).map(v -> JsonFields.object().pojoNode(v).toString()).toArray());
  }
}
