package dev.irefine.magics.jupyterlab;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.Project;
import java.util.List;
import java.util.Set;

/**
 * The table that the workbench shows: the present one, the one after an earlier {@code step}, or
 * the one that a {@code preview} would leave.
 *
 * @param before the table that its changes are marked against
 * @param matching its selected rows
 */
record ShownTable(Project project, GridState before, RowSet matching) {

  static ShownTable of(JsonFields request, DryRun dryRun) {
    Project project = dryRun.project();
    History history = project.history();
    ShownTable shown;
    if (request.has("preview")) {
      JsonFields preview = request.fields("preview");
      DryRun changed = dryRun.on(dryRun.after(step(preview, project)));
      for (JsonFields later : preview.objects("later")) {
        changed = changed.on(changed.after(step(later, project)));
      }
      Project after = changed.project();
      // The rows that were selected stay in view, even if the step changes what a facet reads.
      boolean keepsRows = after.grid().rows().equals(project.grid().rows());
      shown = new ShownTable(after, project.grid(), matching(keepsRows ? project : after, dryRun));
      dryRun.versions().addAll(after.grid().versions());
    } else {
      int step = Math.min(request.integer("step", history.position()), history.steps().size());
      Project then = project.withHistory(history.goTo(step));
      GridState before = then.history().at(Math.max(0, step - 1)).grid();
      shown = new ShownTable(then, before, matching(then, dryRun));
    }
    dryRun.versions().add(shown.matching.live());
    return shown;
  }

  GridState grid() {
    return project.grid();
  }

  /** The columns that were written. None if the rows changed, since cells then cannot be paired. */
  List<String> written() {
    if (!before.rows().equals(grid().rows())) {
      return List.of();
    }
    Set<ColumnVersion> old = Set.copyOf(before.versions());
    return grid().columns().stream()
        .filter(column -> !old.contains(column.cells()))
        .map(Column::name)
        .toList();
  }

  /** A number that changes with the selection, and with nothing else. */
  int selectionHash() {
    Selection selection = project.selection();
    return new Selection(selection.selecting(), selection.mode()).toJson().toString().hashCode();
  }

  private static RowSet matching(Project project, DryRun dryRun) {
    return project.selection().rows(project.grid(), dryRun.workspace().evaluationContext());
  }

  private static MagicText step(JsonFields preview, Project project) {
    MagicCall call = MagicCall.read(preview);
    List<Option> options = Magics.require(call.magic()).signature().options();
    if (!options.contains(Steps.LABEL)) {
      throw new Refusal("preview %" + call.magic(), "it makes no step. Run it in a cell.");
    }
    boolean selected =
        project.selection().selects()
            && options.contains(RowOptions.SELECTED)
            && !call.has(RowOptions.WHERE.name())
            && !preview.flag("everyRow", false);
    return MagicText.of(call).when(selected, RowOptions.SELECTED.name());
  }
}
