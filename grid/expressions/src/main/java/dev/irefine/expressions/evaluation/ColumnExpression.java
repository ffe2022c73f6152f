package dev.irefine.expressions.evaluation;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.grel.Dependencies;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.json.JsonFields;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An expression on a column, whose results a facet counts and selects by.
 *
 * @param column empty for a facet that belongs to none, such as the one on stars
 * @param lenient true only in an open facet that release 0.1.0 saved, which still selects its rows
 */
public record ColumnExpression(String column, Expression expression, boolean lenient) {
  /** The field of a facet's JSON that makes its expressions lenient. */
  public static final String LENIENT = "lenient";

  private static final Expression VALUE = Expression.parse("value");

  /** Facets draw random numbers from one seed, so that a step takes the rows that were shown. */
  private static final long SEED = 0x5EED;

  public ColumnExpression(String column, Expression expression) {
    this(column, expression, /* lenient= */ false);
  }

  /** The column's cells as they are. */
  public static ColumnExpression of(String column) {
    return new ColumnExpression(column, VALUE);
  }

  public static ColumnExpression read(JsonFields json, String column, String expression) {
    Expression code = Expression.parse(json.text(expression, "value"));
    return new ColumnExpression(
        json.text(column), code, json.flag(LENIENT, false) && code.dependsOnLeniency());
  }

  /** A cell or a list of cells for each row. */
  public ColumnVersion values(GridState grid, EvaluationContext evaluationContext) {
    return onGrid(grid, evaluationContext).values();
  }

  public GridExpression onGrid(GridState grid, EvaluationContext evaluationContext) {
    return new GridExpression(
        expression,
        column,
        grid,
        evaluationContext
            .at(evaluationContext.time(), SEED)
            .withLenient(lenient || evaluationContext.lenient()));
  }

  /** Its own column and those that its expression names. */
  public List<String> columns() {
    return Stream.concat(
            column.isEmpty() ? Stream.of() : Stream.of(column),
            expression.dependencies().columns().stream())
        .distinct()
        .toList();
  }

  public ColumnExpression rename(Map<String, String> names) {
    return new ColumnExpression(
        names.getOrDefault(column, column), expression.rename(names), lenient);
  }

  /** A facet's name after a rename: it follows the column that it was named after. */
  public String renameTitle(String title, Map<String, String> names) {
    return title.equals(column) ? names.getOrDefault(column, column) : title;
  }

  /** The column's name, with the expression unless that is just {@code value}. */
  public String describe() {
    if (expression.isValue()) {
      return column;
    }
    boolean own = expression.dependencies().reads(Dependencies.Aspect.OWN_CELL);
    return own ? column + ": " + expression.code() : expression.code();
  }

  /** The start of a facet's JSON. */
  public ObjectNode toJson(String type, String name) {
    return JsonFields.object()
        .put("type", type)
        .put("name", name)
        .put("columnName", column)
        .put("expression", expression.source());
  }
}
