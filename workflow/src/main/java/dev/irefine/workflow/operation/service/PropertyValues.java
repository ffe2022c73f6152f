package dev.irefine.workflow.operation.service;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.workflow.operation.cells.DownwardScan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells that are sent as a query's properties. As in OpenRefine, a row that continues a record
 * and has a blank property inherits the cell of the record's first row.
 *
 * @param inheritingRows how many rows inherit a cell
 */
record PropertyValues(List<ColumnVersion> cells, long inheritingRows) {

  static PropertyValues of(GridState grid, RowSet queried, List<String> columns) {
    List<ColumnVersion> own = columns.stream().map(grid::cells).toList();
    Engine engine = grid.engine();
    ColumnVersion keyed = Masks.where(engine, grid.columns().get(0).cells(), BlankRule.DATA);
    if (own.isEmpty() || queried.remove(keyed).count() == 0) {
      return new PropertyValues(own, 0);
    }
    var filled = new ArrayList<ColumnVersion>();
    ColumnVersion inheriting = grid.rows().constant(false);
    for (ColumnVersion cells : own) {
      ColumnVersion inherited =
          DownwardScan.FILL.over(
              grid.rows(), Choice.IF_KEYED.over(engine, List.of(cells, keyed)), keyed);
      filled.add(Choice.OR_INHERITED.over(engine, List.of(cells, inherited)));
      inheriting =
          Masks.or(
              engine,
              inheriting,
              Masks.andNot(
                  engine,
                  Masks.where(engine, inherited, BlankRule.DATA),
                  Masks.where(engine, cells, BlankRule.DATA)));
    }
    return new PropertyValues(filled, queried.keep(inheriting).count());
  }

  private enum Choice implements RowFunction {
    IF_KEYED,
    OR_INHERITED;

    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      if (this == IF_KEYED) {
        return Boolean.TRUE.equals(cells.get(1)) ? cells.get(0) : null;
      }
      return Cells.hasData(ReconciledCell.valueOf(cells.get(0))) ? cells.get(0) : cells.get(1);
    }
  }
}
