package dev.irefine.grid.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.compute.Formula;
import dev.irefine.grid.grel.Dependencies;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a facet looks at: an expression on a column.
 *
 * @param column empty for a facet that belongs to none, such as the one on stars
 * @param lenient true only in an open facet that release 0.1.0 saved, which still selects its rows
 */
public record Reading(String column, Expression expression, boolean lenient) {
  /** The field of a facet's JSON that makes its readings lenient. */
  public static final String LENIENT = "lenient";

  private static final Expression VALUE = Expression.parse("value");

  /** Facets draw random numbers from one seed, so that a step takes the rows that were shown. */
  private static final long SEED = 0x5EED;

  public Reading(String column, Expression expression) {
    this(column, expression, /* lenient= */ false);
  }

  /** The column's cells as they are. */
  public static Reading of(String column) {
    return new Reading(column, VALUE);
  }

  public static Reading read(Fields json, String column, String expression) {
    Expression code = Expression.parse(json.text(expression, "value"));
    return new Reading(
        json.text(column), code, json.flag(LENIENT, false) && code.dependsOnLeniency());
  }

  /** A cell or a list of cells for each row. */
  public Version values(GridState grid, Circumstances circumstances) {
    return formula(grid, circumstances).values();
  }

  public Formula formula(GridState grid, Circumstances circumstances) {
    return new Formula(
        expression,
        column,
        grid,
        circumstances
            .at(circumstances.time(), SEED)
            .withLenient(lenient || circumstances.lenient()));
  }

  /** Its own column and those that its expression names. */
  public List<String> columns() {
    return Stream.concat(
            column.isEmpty() ? Stream.of() : Stream.of(column),
            expression.dependencies().columns().stream())
        .distinct()
        .toList();
  }

  public Reading rename(Map<String, String> names) {
    return new Reading(names.getOrDefault(column, column), expression.rename(names), lenient);
  }

  /** A facet's name after a rename: it follows the column that it was named after. */
  public String renameTitle(String title, Map<String, String> names) {
    return title.equals(column) ? names.getOrDefault(column, column) : title;
  }

  /** The column, or the expression if there is more to it. */
  public String describe() {
    if (expression.isValue()) {
      return column;
    }
    boolean own = expression.dependencies().reads(Dependencies.Aspect.OWN_CELL);
    return own ? column + ": " + expression.code() : expression.code();
  }

  /** The start of a facet's JSON. */
  public ObjectNode toJson(String type, String name) {
    return Fields.object()
        .put("type", type)
        .put("name", name)
        .put("columnName", column)
        .put("expression", expression.source());
  }
}
