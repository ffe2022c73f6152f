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
 * The rows to export, together with their whole table, so that messages can use the row numbers
 * that the user sees.
 */
public record ExportRows(GridState table, RowSet rows) {
  /** Each row's index in the table, from 0. */
  public ColumnVersion indices() {
    return new GridExpression(Expression.parse("rowIndex"), "", table, EvaluationContext.alone(""))
        .values();
  }

  /**
   * A grid of these rows for an {@link ExportCursor}. It has each row's index and then the given
   * columns.
   */
  public GridState toGrid(List<ColumnVersion> cells) {
    var columns = new ArrayList<>(List.of(new Column("index", indices())));
    cells.forEach(each -> columns.add(new Column(Integer.toString(columns.size()), each)));
    return table.withColumns(columns).withRows(rows);
  }
}
