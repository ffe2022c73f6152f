package dev.irefine.formats;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.model.cell.Cells;
import java.util.ArrayList;
import java.util.regex.Pattern;

/**
 * Adds a note if the last row looks like a total, since that row would double any sum. The row is
 * kept.
 */
final class TotalsRow {
  private static final Pattern LABEL = Pattern.compile("(?i)\\s*(?:grand )?(?:totals?|sum):?\\s*");

  private TotalsRow() {}

  static LoadResult noted(LoadResult loaded) {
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
    return new LoadResult(grid, loaded.summary(), notes, loaded.warnings());
  }
}
