package dev.irefine.grid.io;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Page;
import java.util.ArrayList;
import java.util.regex.Pattern;

/** Points out a row of totals under a table. It is kept, but would count everything twice. */
final class Totals {
  private static final Pattern LABEL = Pattern.compile("(?i)\\s*(?:grand )?(?:totals?|sum):?\\s*");

  private Totals() {}

  static Loaded noted(Loaded loaded) {
    GridState grid = loaded.grid();
    long rows = grid.rows().count();
    if (rows < 2 || grid.columns().size() < 2) {
      return loaded;
    }
    GridState first = grid.withColumns(grid.columns().subList(0, 1));
    Object label = Page.of(first, grid.rows(), rows - 1, 1).lines().get(0).cells().get(0);
    if (!LABEL.matcher(Cells.label(label)).matches()) {
      return loaded;
    }
    var notes = new ArrayList<>(loaded.notes());
    notes.add("The last row looks like a total. --limit " + (rows - 1) + " leaves it out.");
    return new Loaded(grid, loaded.summary(), notes, loaded.warnings());
  }
}
