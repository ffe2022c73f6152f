package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/** Removes one column. */
public record ColumnRemoval(String column) implements Operation {
  public static final String OP = "core/column-removal";

  public static ColumnRemoval read(JsonFields json) {
    return new ColumnRemoval(json.text("columnName"));
  }

  @Override
  public String title() {
    return "remove " + Operation.quote(column);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    return new Change(grid.without(column), Effect.stated("removed the column " + column));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.REARRANGE_COLUMNS).removes(column);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnRemoval(names.getOrDefault(column, column));
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).put("columnName", column);
  }
}
