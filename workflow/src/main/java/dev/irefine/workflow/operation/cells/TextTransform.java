package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.cell.Reconciled;
import dev.irefine.grid.compute.CellRule;
import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.compute.Formula;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.grel.Results;
import dev.irefine.grid.grel.value.CellView;
import dev.irefine.grid.json.Fields;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Kind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each selected cell with the result of an expression.
 *
 * @param repeats how many more times to apply it to its own result, until that stops changing
 */
public record TextTransform(
    Selection selection, String column, Expression expression, OnError onError, int repeats)
    implements Operation {
  public static final String OP = "core/text-transform";

  public static TextTransform read(Fields json) {
    return new TextTransform(
        Selection.of(json),
        json.text("columnName"),
        Expression.parse(json.text("expression")),
        OnError.read(json),
        json.flag("repeat", false) ? json.integer("repeatCount", 0) : 0);
  }

  @Override
  public String title() {
    return "transform " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " to " + expression.code() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, Circumstances circumstances) {
    Formula.Written written =
        new Formula(expression, column, grid, circumstances)
            .write(
                new Rule(onError, repeats),
                selection.mask(grid, circumstances),
                grid.cells(column));
    return new Change(
        grid.withCells(column, written.cells()),
        CellEffect.changed(
            column, written.outcomes(), onError, new Reading(column, expression).columns()));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(Kind.TRANSFORM)
        .transforms(column)
        .evaluates(expression)
        .filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new TextTransform(
        selection.rename(names),
        names.getOrDefault(column, column),
        expression.rename(names),
        onError,
        repeats);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP, selection)
        .put("columnName", column)
        .put("expression", expression.source())
        .put("onError", onError.json())
        .put("repeat", repeats > 0)
        .put("repeatCount", repeats > 0 ? repeats : 10);
  }

  private record Rule(OnError onError, int repeats) implements CellRule {
    @Override
    public @Nullable Object apply(Evaluation expression, @Nullable Object cell) {
      Object result = expression.evaluate(cell);
      Object current = onError.cell(result, cell);
      if (current == null
          || result instanceof CellView
          || (onError == OnError.KEEP && Results.isFailure(result))) {
        return current;
      }
      // As in OpenRefine, a repeat that fails ends the repeating and is no error.
      for (int i = 0; i < repeats; i++) {
        Interruption.check();
        Object next = Results.toCell(expression.evaluate(current));
        if (next instanceof CellError || Objects.equals(current, next)) {
          break;
        }
        current = next;
      }
      return Reconciled.edit(cell, current);
    }

    @Override
    public boolean readsCell() {
      return true;
    }
  }
}
