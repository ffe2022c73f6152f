package dev.irefine.magics.jupyterlab;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.expressions.grel.date.IsoDates;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.syntax.MagicCall;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.text.Numbers;
import dev.irefine.workflow.project.OpenFacet;
import dev.irefine.workflow.project.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the magics for a click that changes data. */
final class ClickHandler {
  private ClickHandler() {}

  static void write(JsonFields click, DryRun dryRun, GeneratedCells generated) {
    if (click.integer("revision", dryRun.revision()) != dryRun.revision()) {
      throw new Refusal(
          "do that",
          "the history has changed since this was shown. Check the table, and try again.");
    }
    for (PendingStep pending : dryRun.pending()) {
      if (pending.mayAddRows() && namesRow(click)) {
        throw new Refusal(
            "change that row",
            "step "
                + pending.number()
                + " is pending, and may add rows above it. Run %wait, and try again.");
      }
    }
    switch (click.text("on")) {
      case "magic" -> magic(click, dryRun.project(), generated);
      case "cell" -> cell(click, dryRun.project(), generated);
      case "choice" -> choice(click, dryRun.project(), generated);
      default -> throw click.wrong("on", "magic, cell, choice or facets");
    }
  }

  /** Whether the click refers to a row by its number. */
  private static boolean namesRow(JsonFields click) {
    return switch (click.text("on")) {
      case "cell" -> !click.flag("alike", false);
      case "magic" -> {
        // The only --where that the extension sends is a test of rowIndex.
        MagicCall call = MagicCall.read(click);
        yield call.has("--row") || call.has(RowOptions.WHERE.name());
      }
      default -> false;
    };
  }

  /** As in OpenRefine, the step applies to the selected rows, unless the click names its own. */
  private static void magic(JsonFields click, Project project, GeneratedCells generated) {
    MagicCall call = MagicCall.read(click);
    boolean selected =
        Magics.require(call.magic()).signature().options().contains(RowOptions.SELECTED)
            && !call.has(RowOptions.WHERE.name())
            && !click.flag("everyRow", false);
    generated.addSelected(MagicText.of(call), selected ? project.selection() : Selection.ALL);
  }

  private static void cell(JsonFields click, Project project, GeneratedCells generated) {
    String column = click.text("column");
    long row = click.wholeNumber("row");
    GridState grid = project.grid();
    Object was =
        Page.of(grid.projecting(List.of(column)), grid.rows(), row - 1, 1).lines().stream()
            .findFirst()
            .orElseThrow(() -> click.wrong("row", "the number of a row"))
            .cells()
            .get(0);
    Object value = typed(click.text("text"), click.text("type"));
    if (click.flag("alike", false)) {
      generated.addSelected(massEdit(column, was, value), project.selection());
    } else {
      generated.add(
          new MagicText("edit", Long.toString(row), column, value)
              .option("--was", Cells.label(was)));
    }
  }

  /**
   * Renames a choice of a text facet. The choice was counted in the rows that the other facets
   * select, so those rows are edited. If the old label was selected, the new one is selected.
   */
  private static void choice(JsonFields click, Project project, GeneratedCells generated) {
    OpenFacet open = FacetClick.find(project, click.fields("facet"));
    var facet = (TextFacet) open.at(project.history().present()).orElseThrow();
    String from = click.text("from");
    String to = click.text("to");
    var others =
        new Selection(
            project.selection().facets().stream().filter(other -> !other.equals(facet)).toList(),
            project.mode());
    boolean setAside = facet.selects() && others.selects();
    if (setAside) {
      generated.add(FacetChanges.write(facet.cleared(), open.sample()));
    }
    generated.addSelected(massEdit(facet.input().column(), from, to), others);
    if (setAside || facet.chosenLabels().contains(from)) {
      generated.add(FacetChanges.write(FacetChanges.relabelled(facet, from, to), open.sample()));
    }
  }

  private static MagicText massEdit(String column, @Nullable Object from, @Nullable Object to) {
    return new MagicText("mass-edit", column)
        .when(from instanceof CellError, "--from-error")
        .when(!(from instanceof CellError), "--from", Cells.label(from))
        .option("--to", to == null ? "" : to);
  }

  private static @Nullable Object typed(String text, String type) {
    if (type.equals("text")) {
      return text;
    } else if (type.equals("null")) {
      return null;
    }
    String word = text.strip();
    Object value =
        switch (type) {
          case "number" -> Numbers.parse(word, /* lenient= */ true);
          case "date" -> IsoDates.read(word);
          default -> word.matches("true|false") ? Boolean.valueOf(word) : null;
        };
    if (value == null) {
      String example =
          switch (type) {
            case "number" -> "12.5";
            case "date" -> "2024-01-31";
            default -> "true or false";
          };
      throw new Refusal(
          "store \"" + text + "\" as a " + type,
          "it is not one. Write it like " + example + ", or choose the type text.");
    }
    return value;
  }
}
