package dev.irefine.magics.jupyterlab;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.project.OpenFacet;
import dev.irefine.workflow.project.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the magics for a click that changes data. */
final class ClickHandler {
  private ClickHandler() {}

  static void write(JsonFields click, DryRun dryRun, ClickedTable table, GeneratedCells generated) {
    for (PendingStep pending : dryRun.pending()) {
      if (pending.mayAddRows() && click.has("row") && !click.flag("alike", false)) {
        throw new Refusal(
            "change that row",
            "step "
                + pending.number()
                + " is pending, and may add rows above it. Run %wait, and try again.");
      }
    }
    switch (click.text("on")) {
      case "magic" -> magic(click, table, generated);
      case "cell" -> cell(click, table, generated);
      case "choice" -> choice(click, table, generated);
      case "checks" -> checks(click, dryRun, generated);
      default -> throw click.wrong("on", "magic, cell, choice, checks, facets, undo, redo or move");
    }
  }

  /** As in OpenRefine, the step applies to the selected rows, unless the click names its own. */
  private static void magic(JsonFields click, ClickedTable table, GeneratedCells generated) {
    MagicCall call = MagicCall.read(click);
    MagicText magic = Magics.write(call);
    if (click.has("row")) {
      RowName name = table.row(click.wholeNumber("row"), "");
      generated.addForRow(name.addTo(magic), name);
      return;
    }
    boolean selected =
        Magics.require(call.magic()).signature().options().contains(RowOptions.SELECTED)
            && !call.has(RowOptions.WHERE.name())
            && !call.has(RowName.ROW.name())
            && !click.flag("everyRow", false);
    generated.addSelected(magic, selected ? table.selection() : Selection.ALL);
  }

  private static void cell(JsonFields click, ClickedTable table, GeneratedCells generated) {
    String column = click.text("column");
    long row = click.wholeNumber("row");
    GridState grid = table.numbering().grid();
    Object was =
        Page.of(grid.projecting(List.of(column)), grid.rows(), row - 1, 1).lines().stream()
            .findFirst()
            .orElseThrow(() -> click.wrong("row", "the number of a row"))
            .cells()
            .get(0);
    Object value = TypedText.as(click.text("text"), click.text("type"));
    if (click.flag("alike", false)) {
      generated.addSelected(massEdit(column, was, value), table.selection());
    } else {
      RowName name = table.row(row, column);
      generated.addForRow(
          name.addTo(new MagicText("edit", column, value)).option("--was", Cells.label(was)), name);
    }
  }

  /**
   * Renames a choice of a text facet. The choice was counted in the rows that the other facets
   * select, so those rows are edited. If the old label was selected, the new one is selected.
   */
  private static void choice(JsonFields click, ClickedTable table, GeneratedCells generated) {
    Project project = table.present();
    OpenFacet open = FacetClick.find(project, click.fields("facet"));
    var facet = (TextFacet) open.at(project.history().present()).orElseThrow();
    String from = click.text("from");
    Object to = TypedText.replacing(from, project.grid(), facet.input().column(), click.text("to"));
    var others =
        new Selection(
            table.selection().facets().stream().filter(other -> !other.equals(facet)).toList(),
            project.mode());
    boolean setAside = facet.selects() && others.selects() && generated.condition(others).isEmpty();
    if (setAside) {
      generated.addFacet(FacetChanges.write(facet.cleared(), open.sample()));
    }
    generated.addSelected(massEdit(facet.input().column(), from, to), others);
    if (setAside || facet.chosenLabels().contains(from)) {
      generated.addFacet(
          FacetChanges.write(FacetChanges.relabelled(facet, from, Cells.label(to)), open.sample()));
    }
  }

  /**
   * Writes the chosen lines of {@code %checks}. No other text of the click reaches the notebook.
   */
  private static void checks(JsonFields click, DryRun dryRun, GeneratedCells generated) {
    List<String> chosen = click.texts("lines");
    List<String> met =
        dryRun.shownBy(new MagicText("checks")).path("cell").asText().lines().toList();
    if (chosen.isEmpty() || !met.containsAll(chosen)) {
      throw new Refusal(
          "write the checks", "the table has changed since they were listed. List them again.");
    }
    generated.addCell(met.stream().filter(chosen::contains).collect(joining("\n")));
  }

  private static MagicText massEdit(String column, @Nullable Object from, @Nullable Object to) {
    return new MagicText("mass-edit", column)
        .when(from instanceof CellError, "--from-error")
        .when(!(from instanceof CellError), "--from", Cells.label(from))
        .option("--to", to == null ? "" : to);
  }
}
