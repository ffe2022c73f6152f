package dev.irefine.connectors.common;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.Expression;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows to write, within their whole table, so that a message can number them as the screen
 * does.
 */
public record ExportRows(GridState table, RowSet rows) {
  /** Each row's index in the table, from 0. */
  public ColumnVersion indices() {
    return new GridExpression(Expression.parse("rowIndex"), "", table, EvaluationContext.alone(""))
        .values();
  }

  /** The rows as a grid whose blocks a {@link ExportCursor} takes, to find these cells in them. */
  public GridState carrying(List<ColumnVersion> cells) {
    var columns = new ArrayList<>(List.of(new Column("index", indices())));
    cells.forEach(each -> columns.add(new Column(Integer.toString(columns.size()), each)));
    return table.withColumns(columns).withRows(rows);
  }
}
