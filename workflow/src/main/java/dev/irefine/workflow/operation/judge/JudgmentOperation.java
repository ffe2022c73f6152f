package dev.irefine.workflow.operation.judge;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.RowFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Judges the selected cells of a column. Each of OpenRefine's judgment operations is a {@link
 * JudgmentRule}.
 */
public record JudgmentOperation(Selection selection, String column, JudgmentRule rule)
    implements Operation {
  /** Reads the JSON of one kind of rule. */
  public static Function<JsonFields, Operation> reader(Function<JsonFields, JudgmentRule> rule) {
    return json ->
        new JudgmentOperation(Selection.of(json), json.text("columnName"), rule.apply(json));
  }

  @Override
  public String title() {
    return "judge " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + ": " + rule.describe() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    Engine engine = grid.engine();
    ColumnVersion cells = grid.cells(column);
    ColumnVersion taken =
        new AppliesTo(rule).over(engine, List.of(cells, selection.mask(grid, evaluationContext)));
    ColumnVersion judged = new Judge(rule).over(engine, List.of(cells, taken));
    ColumnVersion after =
        rule.formsBatches() ? JudgmentBatches.counted(grid.rows().keep(taken), judged) : judged;
    return new Change(
        grid.withCells(column, after),
        new CellEffect(
            List.of(column),
            Outcome.between(engine, cells, after),
            count -> "judged " + Words.count(count, "cell") + " in " + column));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.TRANSFORM).transforms(column).filteredBy(selection);
  }

  @Override
  public boolean countsBatches() {
    return rule.formsBatches();
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new JudgmentOperation(selection.rename(names), names.getOrDefault(column, column), rule);
  }

  @Override
  public ObjectNode toJson() {
    return rule.writeTo(Operation.json(rule.op(), selection).put("columnName", column));
  }

  private record AppliesTo(JudgmentRule rule) implements RowFunction {
    @Override
    public Object apply(List<@Nullable Object> cells) {
      Object value = ReconciledCell.valueOf(cells.get(0));
      return Boolean.TRUE.equals(cells.get(1))
          && value != null
          && rule.appliesTo(value, ReconciledCell.reconOf(cells.get(0)));
    }
  }

  private record Judge(JudgmentRule rule) implements RowFunction {
    @Override
    public @Nullable Object apply(List<@Nullable Object> cells) {
      Object value = ReconciledCell.valueOf(cells.get(0));
      return value != null && Boolean.TRUE.equals(cells.get(1))
          ? ReconciledCell.of(
              value, rule.judge(Cells.label(value), ReconciledCell.reconOf(cells.get(0))))
          : cells.get(0);
    }
  }
}
