package dev.irefine.magics.jupyterlab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.run.StaleCell;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.Project;
import java.util.ArrayList;
import java.util.List;

/**
 * Answers a request for a page of the live table. Unlike {@code %show}, it marks the cells that the
 * last step changed. An offset past the end gives the last page, since rows may have been removed
 * while the user was reading.
 */
final class PageRequests {
  private PageRequests() {}

  static ObjectNode of(JsonFields request, DryRun dryRun) {
    History history = dryRun.project().history();
    int step =
        request.has("step")
            ? Math.min(StepNames.number(history, request.text("step")), history.steps().size())
            : history.position();
    Project project = dryRun.project().withHistory(history.goTo(step));
    GridState grid = project.grid();
    Selection selection = project.selection();
    RowSet matching = selection.rows(grid, dryRun.workspace().evaluationContext());
    dryRun.versions().add(matching.live());

    int rows = Math.max(1, Math.min(request.integer("rows"), Page.MAX_ROWS));
    long offset =
        Math.max(0, Math.min(request.wholeNumber("offset"), matching.count() - 1)) / rows * rows;
    GridState shown =
        request.has("columns")
            ? grid.projecting(request.texts("columns").stream().filter(grid::has).toList())
            : grid;
    GridState before = project.history().at(Math.max(0, step - 1)).grid();
    TableView table =
        TableView.since(before, written(before, shown), shown, matching, offset, rows);
    ObjectNode json =
        table
            .json()
            .put("step", step)
            .put("position", history.position())
            .put("steps", history.steps().size());
    json.put("mode", project.mode() == Mode.RECORDS ? "records" : "rows")
        .put("selects", selection.selects());
    json.set("recordStarts", TableView.recordStarts(grid, project.mode(), matching, offset, rows));
    var warnings =
        new ArrayList<>(
            StaleCell.warnings(StaleCell.find(dryRun.journal(), dryRun.order(), history)));
    dryRun.pending().stream()
        .filter(pending -> pending.number() <= step)
        .map(PendingStep::reminder)
        .forEach(warnings::add);
    return json.set("warnings", JsonFields.array(warnings));
  }

  /**
   * The columns that a step wrote. None if it changed the rows, since cells then cannot be paired.
   */
  private static List<String> written(GridState before, GridState after) {
    if (!before.rows().equals(after.rows())) {
      return List.of();
    }
    List<ColumnVersion> old = before.versions();
    return after.names().stream().filter(name -> !old.contains(after.cells(name))).toList();
  }
}
