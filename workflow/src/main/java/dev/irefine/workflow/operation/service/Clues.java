package dev.irefine.workflow.operation.service;

import dev.irefine.grid.cell.Cells;
import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.rows.RowRule;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Masks;
import dev.irefine.grid.state.RowSet;
import dev.irefine.workflow.operation.cells.Sweep;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a query's properties take. As in OpenRefine, a row that continues a record and has
 * none of its own takes that of the record's first row.
 *
 * @param borrowers how many rows do so
 */
record Clues(List<Version> cells, long borrowers) {

  static Clues of(GridState grid, RowSet asking, List<String> columns) {
    List<Version> own = columns.stream().map(grid::cells).toList();
    Engine engine = grid.engine();
    Version keyed = Masks.where(engine, grid.columns().get(0).cells(), Presence.DATA);
    if (own.isEmpty() || asking.remove(keyed).count() == 0) {
      return new Clues(own, 0);
    }
    var filled = new ArrayList<Version>();
    Version borrowing = grid.rows().constant(false);
    for (Version cells : own) {
      Version inherited =
          Sweep.FILL.over(grid.rows(), Choice.IF_KEYED.over(engine, List.of(cells, keyed)), keyed);
      filled.add(Choice.OR_INHERITED.over(engine, List.of(cells, inherited)));
      borrowing =
          Masks.or(
              engine,
              borrowing,
              Masks.andNot(
                  engine,
                  Masks.where(engine, inherited, Presence.DATA),
                  Masks.where(engine, cells, Presence.DATA)));
    }
    return new Clues(filled, asking.keep(borrowing).count());
  }

  private enum Choice implements RowRule {
    IF_KEYED,
    OR_INHERITED;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      if (this == IF_KEYED) {
        return Boolean.TRUE.equals(cells.get(1)) ? cells.get(0) : null;
      }
      return Cells.hasData(Reconciled.valueOf(cells.get(0))) ? cells.get(0) : cells.get(1);
    }
  }
}
