package dev.irefine.magics.jupyterlab;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.view.CellView;
import java.util.ArrayList;
import java.util.List;

/** Collects the magics for one click, and groups them into as few cells as possible. */
final class GeneratedCells {
  private final List<MagicText> magics = new ArrayList<>();
  private String comment = "";

  void add(MagicText magic) {
    magics.add(magic);
  }

  /** Adds a magic that takes the selected rows, and a comment that says which those are. */
  void addSelected(MagicText magic, Selection selection) {
    if (selection.selects()) {
      comment =
          "# Rows"
              + CellView.abridge(selection.clause(), 200).replaceAll("\\R|\\p{Cc}", " ")
              + "\n";
    }
    add(magic.when(selection.selects(), RowOptions.SELECTED.name()));
  }

  /** The cells. If their project is not the current one, {@code %use} switches to it and back. */
  List<String> cells(String project, String current) {
    var all = new ArrayList<>(magics);
    if (!project.equals(current) && !magics.isEmpty()) {
      all.add(0, new MagicText("use", project));
      all.add(new MagicText("use", current));
    }
    var cells = new ArrayList<String>();
    for (int i = 0; i < all.size(); i++) {
      boolean joins = i > 0 && all.get(i - 1).isLine() && all.get(i).isLine();
      cells.add(
          (joins ? cells.remove(cells.size() - 1) + "\n" : i == 0 ? comment : "") + all.get(i));
    }
    return cells;
  }
}
