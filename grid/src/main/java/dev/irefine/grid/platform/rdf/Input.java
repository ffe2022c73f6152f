package dev.irefine.grid.platform.rdf;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.platform.Outgoing;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Column;
import dev.irefine.grid.state.GridState;
import java.io.Serializable;
import java.util.List;

/**
 * Where a term gets its values: an expression on a column. An array gives several.
 *
 * @param column empty where {@code value} is the row's index
 */
record Input(String column, Expression expression) implements Serializable {
  static final Expression VALUE = Expression.parse("value");

  /** For the indices, which stand in as a column. No loaded column's name is white space. */
  private static final String INDEX = "\n";

  static Input of(String column) {
    return new Input(column, VALUE);
  }

  /** The results, and then the cells that {@code value} read. */
  List<Version> versions(Outgoing outgoing, Circumstances circumstances) {
    GridState table = outgoing.table();
    expression.dependencies().columns().forEach(table::indexOf);
    String name = column.isEmpty() ? INDEX : column;
    if (column.isEmpty()) {
      table = table.inserting(table.columns().size(), new Column(INDEX, outgoing.indices()));
    }
    return List.of(new Reading(name, expression).values(table, circumstances), table.cells(name));
  }

  /** How a message names it. */
  String label() {
    return column.isEmpty() ? "an expression on the row's index" : column;
  }
}
