package dev.irefine.magics.editing;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.SearchFacet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.SpecialChoice;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.model.cell.CellJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes a selection as GREL for {@code --where}. A step that carries its own condition needs no
 * facets above it, so it can be moved or removed alone.
 */
public final class ConditionWriter {
  /** With more values than this, a list under {@code %facet} is easier to read. */
  private static final int MAX_VALUES = 6;

  private ConditionWriter() {}

  /**
   * A condition that is true in exactly the selected rows and false in the others, if there is one.
   */
  public static Optional<String> write(
      Selection selection, GridState grid, EvaluationContext context) {
    List<String> terms =
        selection.selecting().stream().flatMap(facet -> condition(facet).stream()).toList();
    if (selection.mode() == Mode.RECORDS || terms.size() < selection.selecting().size()) {
      return Optional.empty();
    }
    // GREL compares differently from a facet in odd cases, such as errors, so check the result.
    return Expression.tryParse(combine("and", terms))
        .filter(expression -> selects(expression, selection.rows(grid, context), grid, context))
        .map(Expression::code);
  }

  private static boolean selects(
      Expression expression, RowSet wanted, GridState grid, EvaluationContext context) {
    var input = new ColumnExpression("", expression);
    Function<Boolean, RowSet> rows =
        result ->
            new Selection(
                    List.of(new TextFacet("", input, List.of(result), Set.of(), Set.of(), false)),
                    Mode.ROWS)
                .rows(grid, context);
    return wanted.remove(rows.apply(true).live()).count() == 0
        && rows.apply(false).count() == grid.rows().count() - wanted.count();
  }

  private static Optional<String> condition(Facet facet) {
    ColumnExpression input = facet.inputs().get(0);
    Expression expression = input.expression();
    String cell =
        "cells"
            + (input.column().matches("[A-Za-z_]\\w*")
                ? "." + input.column()
                : "[" + literal(input.column()) + "]");
    String value = cell + ".value";
    if (expression.code().matches("cell\\.recon(\\.\\w+)+")) {
      value = cell + expression.code().substring("cell".length());
    } else if (!expression.isValue()) {
      if (!expression.code().matches("row\\.(starred|flagged)")) {
        return Optional.empty();
      }
      value = expression.code();
    }
    return Optional.ofNullable(test(facet, value))
        .map(test -> facet.inverted() ? "not(" + test + ")" : test);
  }

  private static @Nullable String test(Facet facet, String value) {
    var terms = new ArrayList<String>();
    if (facet instanceof TextFacet text && text.chosen().size() <= MAX_VALUES) {
      text.chosen().forEach(choice -> terms.add(value + " == " + literal(choice)));
      text.selected().stream()
          .sorted()
          .forEach(
              special ->
                  terms.add(
                      (special == SpecialChoice.BLANK ? "isBlank(" : "isError(") + value + ")"));
      return combine("or", terms);
    } else if (facet instanceof SearchFacet search && !search.query().regex()) {
      SearchFacet.Query query = search.query();
      return "coalesce(%s, \"\")%s.contains(%s)"
          .formatted(
              value,
              query.caseSensitive() ? "" : ".toLowercase()",
              literal(
                  query.caseSensitive() ? query.text() : query.text().toLowerCase(Locale.ROOT)));
    }
    return null;
  }

  private static String combine(String function, List<String> terms) {
    return terms.size() == 1 ? terms.get(0) : function + "(" + String.join(", ", terms) + ")";
  }

  private static String literal(Object value) {
    return value instanceof String text
        ? GrelLiterals.string(text)
        : CellJson.write(value).toString();
  }
}
