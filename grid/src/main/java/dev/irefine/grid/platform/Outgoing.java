package dev.irefine.grid.platform;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.compute.Formula;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows to write, within their whole table, so that a message can number them as the screen
 * does.
 */
public record Outgoing(GridState table, RowSet rows) {
  /** Each row's index in the table, from 0. */
  public Version indices() {
    return new Formula(Expression.parse("rowIndex"), "", table, Circumstances.alone("")).values();
  }

  /** The rows as a grid whose blocks a {@link RowWalk} takes, to find these cells in them. */
  public GridState carrying(List<Version> cells) {
    var columns = new ArrayList<>(List.of(new Column("index", indices())));
    cells.forEach(each -> columns.add(new Column(Integer.toString(columns.size()), each)));
    return table.withColumns(columns).withRows(rows);
  }
}
