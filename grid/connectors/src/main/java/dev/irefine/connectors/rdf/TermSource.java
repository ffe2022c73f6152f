package dev.irefine.connectors.rdf;

import dev.irefine.connectors.common.ExportRows;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import java.io.Serializable;
import java.util.List;

/**
 * Where a term gets its values: an expression on a column. An array gives several.
 *
 * @param column empty where {@code value} is the row's index
 */
record TermSource(String column, Expression expression) implements Serializable {
  static final Expression VALUE = Expression.parse("value");

  /**
   * The name of a temporary column of row indices. It cannot clash, since no loaded column's name
   * is white space.
   */
  private static final String INDEX = "\n";

  static TermSource of(String column) {
    return new TermSource(column, VALUE);
  }

  /** Two columns: the expression's results, and the cells that {@code value} read. */
  List<ColumnVersion> versions(ExportRows exportRows, EvaluationContext evaluationContext) {
    GridState table = exportRows.table();
    expression.dependencies().columns().forEach(table::indexOf);
    String name = column.isEmpty() ? INDEX : column;
    if (column.isEmpty()) {
      table = table.inserting(table.columns().size(), new Column(INDEX, exportRows.indices()));
    }
    return List.of(
        new ColumnExpression(name, expression).values(table, evaluationContext), table.cells(name));
  }

  /** The source's name in messages. */
  String label() {
    return column.isEmpty() ? "an expression on the row's index" : column;
  }
}
