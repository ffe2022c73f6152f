package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.CellRule;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.EvaluationResults;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.value.CellFields;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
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

  public static TextTransform read(JsonFields json) {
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
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridExpression.Written written =
        new GridExpression(expression, column, grid, evaluationContext)
            .write(
                new Rule(onError, repeats),
                selection.mask(grid, evaluationContext),
                grid.cells(column));
    return new Change(
        grid.withCells(column, written.cells()),
        CellEffect.changed(
            column,
            written.outcomes(),
            onError,
            new ColumnExpression(column, expression).columns()));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.TRANSFORM)
        .transforms(column)
        .evaluates(expression)
        .filteredBy(selection);
  }

  @Override
  public boolean dependsOnLeniency() {
    boolean mayJoinCells =
        expression.code().contains("+") && !expression.dependencies().columns().isEmpty();
    return mayJoinCells || Operation.super.dependsOnLeniency();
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
      if (onError != OnError.BLANK && expression.wasJoinedWithBlank()) {
        return cell;
      }
      Object current = onError.cell(result, cell);
      if (current == null
          || result instanceof CellFields
          || (onError == OnError.KEEP && EvaluationResults.isFailure(result))) {
        return current;
      }
      // As in OpenRefine, a repeat that fails ends the repeating and is no error.
      for (int i = 0; i < repeats; i++) {
        Interruption.check();
        Object next = EvaluationResults.toCell(expression.evaluate(current));
        if (next instanceof CellError || Objects.equals(current, next)) {
          break;
        }
        current = next;
      }
      return ReconciledCell.edit(cell, current);
    }

    @Override
    public boolean readsCell() {
      return true;
    }

    @Override
    public boolean writesPlainResults() {
      return repeats == 0;
    }
  }
}
