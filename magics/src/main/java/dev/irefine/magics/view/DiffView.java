package dev.irefine.magics.view;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.diff.CellChange;
import dev.irefine.workflow.diff.ColumnMatching;
import dev.irefine.workflow.diff.Diff;
import dev.irefine.workflow.diff.RowMatching;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How two tables differ: a line for each kind of difference, then the rows themselves. */
public final class DiffView {
  private DiffView() {}

  /**
   * The differences in words, above the first rows that differ.
   *
   * @param rows how many to show of each kind
   */
  public static Display of(Diff diff, int rows, Message message) {
    ColumnMatching columns = diff.columns();
    ObjectNode json =
        JsonFields.object()
            .put("byPosition", diff.rows().method() == RowMatching.Method.POSITION)
            .put("reordered", columns.isReordered())
            .put("changedRows", diff.changedRows().count())
            .put("removedRows", diff.rows().removed().count())
            .put("addedRows", diff.rows().added().count());
    json.set("addedColumns", JsonFields.array(columns.added()));
    json.set("removedColumns", JsonFields.array(columns.removed()));
    ObjectNode renamed = json.putObject("renamedColumns");
    columns.renamed().forEach((now, was) -> renamed.put(was, now));
    ObjectNode changedCells = json.putObject("changedCells");
    diff.changedCells().forEach((column, changed) -> changedCells.put(column, changed.count()));
    Map<String, TableView> tables = tables(diff, rows, diff.later().names());
    tables.forEach((kind, table) -> json.set(kind, table.json()));
    return message
        .noting(lines(diff))
        .above(
            "diff",
            json,
            Html.join(tables.values().stream().map(TableView::html).toList()),
            tables.values().stream().map(TableView::text).collect(joining("\n")));
  }

  /**
   * The first changed, removed and added rows, under those words.
   *
   * @param context the columns to show beside those that changed
   */
  public static Map<String, TableView> tables(Diff diff, int rows, List<String> context) {
    List<String> added = diff.columns().added();
    RowSet shown =
        added.isEmpty() || diff.changedRows().count() > 0 ? diff.changedRows() : diff.commonRows();
    List<String> written =
        Stream.concat(diff.changedCells().keySet().stream(), added.stream()).toList();
    GridState later = diff.later();
    GridState narrow =
        later.projecting(
            later.names().stream()
                .filter(name -> written.contains(name) || context.contains(name))
                .toList());
    var tables = new LinkedHashMap<String, TableView>();
    tables.put("changed", TableView.since(diff.rows().old(), written, narrow, shown, 0, rows));
    tables.put("removed", TableView.of(diff.earlier(), diff.rows().removed(), 0, rows));
    tables.put("added", TableView.of(later, diff.rows().added(), 0, rows));
    tables.values().removeIf(table -> table.matching() == 0);
    tables.replaceAll(
        (kind, table) ->
            table.withFooter(
                table.page().lines().size()
                    + " of "
                    + Words.count(table.matching(), kind + " row")));
    return tables;
  }

  /** A sentence for each kind of difference. */
  public static List<String> lines(Diff diff) {
    var lines = new ArrayList<String>();
    ColumnMatching columns = diff.columns();
    diff.changedCells()
        .forEach((column, changed) -> lines.add(changedCells(diff, column, changed)));
    columns.renamed().forEach((now, was) -> lines.add("Renamed " + was + " to " + now + "."));
    add(lines, !columns.added().isEmpty(), "Added " + Words.list(columns.added()) + ".");
    add(lines, !columns.removed().isEmpty(), "Removed " + Words.list(columns.removed()) + ".");
    add(lines, columns.isReordered(), "Changed the order of the columns.");
    long marked = diff.changedMarks().count();
    long removed = diff.rows().removed().count();
    long added = diff.rows().added().count();
    add(lines, marked > 0, "Changed the star or flag of " + Words.count(marked, "row") + ".");
    add(lines, removed > 0, "Removed " + Words.count(removed, "row") + ".");
    add(lines, added > 0, "Added " + Words.count(added, "row") + ".");
    RowMatching.Method method = diff.rows().method();
    add(
        lines,
        method == RowMatching.Method.POSITION && !lines.isEmpty(),
        "Rows were moved or reshaped, so they are compared by position.");
    add(
        lines,
        method == RowMatching.Method.CONTENT && removed > 0 && added > 0,
        "Rows were moved or reshaped, so a row that changed counts as removed and added.");
    add(
        lines,
        diff.onlyMovesRows() && lines.isEmpty(),
        "The rows are the same, though their order may not be.");
    return lines.isEmpty() ? List.of("Nothing differs.") : lines;
  }

  private static String changedCells(Diff diff, String column, RowSet changed) {
    List<String> types =
        CellChange.countNewTypes(diff, column, changed).entrySet().stream()
            .map(type -> Words.number(type.getValue()) + " from " + type.getKey())
            .toList();
    return "Changed "
        + Words.count(changed.count(), "cell")
        + " in "
        + column
        + (types.isEmpty() ? "." : ", " + Words.list(types) + ".");
  }

  private static void add(List<String> lines, boolean holds, String line) {
    if (holds) {
      lines.add(line);
    }
  }
}
