package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.CellRule;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.GridExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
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
import org.jspecify.annotations.Nullable;

/**
 * Adds a column of an expression's results. Rows that are not selected get null.
 *
 * @param base the column that {@code value} reads
 */
public record ColumnAddition(
    Selection selection,
    String base,
    String name,
    int index,
    Expression expression,
    OnError onError)
    implements Operation {
  public static final String OP = "core/column-addition";

  public static ColumnAddition read(JsonFields json) {
    return new ColumnAddition(
        Selection.of(json),
        json.text("baseColumnName"),
        json.text("newColumnName"),
        json.integer("columnInsertIndex", 0),
        Expression.parse(json.text("expression")),
        OnError.read(json));
  }

  @Override
  public String title() {
    return "add " + Operation.quote(name);
  }

  @Override
  public String description() {
    return title()
        + " from "
        + Operation.quote(base)
        + " as "
        + expression.code()
        + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridExpression.Written written =
        new GridExpression(expression, base, grid, evaluationContext)
            .write(
                new Rule(onError),
                selection.mask(grid, evaluationContext),
                grid.rows().constant(null));
    return new Change(
        grid.inserting(index, new Column(name, written.cells())),
        new CellEffect(
            List.of(name),
            written.outcomes(),
            cells -> "added " + name + ", with " + Words.count(cells, "cell") + " filled",
            onError,
            new ColumnExpression(base, expression).columns()));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.ADD_COLUMNS)
        .reads(base)
        .evaluates(expression)
        .filteredBy(selection)
        .addsOrDrops(name);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnAddition(
        selection.rename(names),
        names.getOrDefault(base, base),
        names.getOrDefault(name, name),
        index,
        expression.rename(names),
        onError);
  }

  @Override
  public Operation leaving(List<String> columns) {
    return new ColumnAddition(selection, base, name, columns.indexOf(name), expression, onError);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP, selection)
        .put("baseColumnName", base)
        .put("expression", expression.source())
        .put("onError", onError.json())
        .put("newColumnName", name)
        .put("columnInsertIndex", index);
  }

  private record Rule(OnError onError) implements CellRule {
    @Override
    public @Nullable Object apply(Evaluation expression, @Nullable Object cell) {
      return onError.cell(expression.evaluate(cell), ReconciledCell.valueOf(cell));
    }

    @Override
    public boolean readsCell() {
      return onError == OnError.KEEP;
    }

    @Override
    public boolean writesPlainResults() {
      return true;
    }
  }
}
