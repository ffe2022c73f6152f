package dev.irefine.magics.view;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.Diff;
import dev.irefine.workflow.history.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** How two grids differ: a line for each kind of difference, then the rows themselves. */
public final class DiffView {
  private DiffView() {}

  /**
   * Compares two grids of one project.
   *
   * @param rows how many to show of each kind
   */
  public static Display of(Snapshot before, Snapshot after, int rows, Message message) {
    Diff diff = Diff.between(before, after);
    ObjectNode json =
        JsonFields.object().put("byPosition", diff.byPosition()).put("reordered", diff.reordered());
    json.put("changedRows", diff.changedRows().count())
        .put("removedRows", diff.removedRows().count())
        .put("addedRows", diff.addedRows().count());
    json.set("addedColumns", JsonFields.array(diff.added()));
    json.set("removedColumns", JsonFields.array(diff.removed()));
    ObjectNode renamed = json.putObject("renamedColumns");
    diff.renamed().forEach((now, was) -> renamed.put(was, now));
    diff.changedCells().forEach(json.putObject("changedCells")::put);

    var tables = new LinkedHashMap<String, TableView>();
    RowSet shown =
        diff.added().isEmpty() || diff.changedRows().count() > 0
            ? diff.changedRows()
            : after.grid().rows();

    var columns =
        Stream.concat(diff.changedCells().keySet().stream(), diff.added().stream()).toList();
    tables.put("changed", TableView.since(diff.old(), columns, after.grid(), shown, 0, rows));
    tables.put("removed", TableView.of(before.grid(), diff.removedRows(), 0, rows));
    tables.put("added", TableView.of(after.grid(), diff.addedRows(), 0, rows));
    tables.values().removeIf(table -> table.matching() == 0);
    tables.replaceAll(
        (kind, table) ->
            table.withFooter(
                table.page().lines().size()
                    + " of "
                    + Words.count(table.matching(), kind + " row")));
    tables.forEach((kind, table) -> json.set(kind, table.json()));
    return message
        .noting(lines(diff))
        .above(
            "diff",
            json,
            Html.join(tables.values().stream().map(TableView::html).toList()),
            tables.values().stream().map(TableView::text).collect(joining("\n")));
  }

  private static List<String> lines(Diff diff) {
    var lines = new ArrayList<String>();
    diff.changedCells()
        .forEach(
            (column, cells) ->
                lines.add("Changed " + Words.count(cells, "cell") + " in " + column + "."));
    diff.renamed().forEach((now, was) -> lines.add("Renamed " + was + " to " + now + "."));
    add(lines, !diff.added().isEmpty(), "Added " + Words.list(diff.added()) + ".");
    add(lines, !diff.removed().isEmpty(), "Removed " + Words.list(diff.removed()) + ".");
    add(lines, diff.reordered(), "Changed the order of the columns.");
    add(
        lines,
        diff.changedMarks() > 0,
        "Changed the star or flag of " + Words.count(diff.changedMarks(), "row") + ".");
    add(
        lines,
        diff.removedRows().count() > 0,
        "Removed " + Words.count(diff.removedRows().count(), "row") + ".");
    add(
        lines,
        diff.addedRows().count() > 0,
        "Added " + Words.count(diff.addedRows().count(), "row") + ".");
    add(
        lines,
        diff.byPosition() && !lines.isEmpty(),
        "Rows were moved or reshaped, so they are compared by position.");
    return lines.isEmpty() ? List.of("Nothing differs.") : lines;
  }

  private static void add(List<String> lines, boolean holds, String line) {
    if (holds) {
      lines.add(line);
    }
  }
}
