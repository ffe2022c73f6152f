package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * Moves one column.
 *
 * @param index its position afterwards, from 0
 */
public record ColumnMove(String column, int index) implements Operation {
  public static final String OP = "core/column-move";

  public static ColumnMove read(JsonFields json) {
    return new ColumnMove(json.text("columnName"), json.integer("index"));
  }

  @Override
  public String title() {
    return "move " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + " to position " + (index + 1);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridState moved = grid.without(column).inserting(index, new Column(column, grid.cells(column)));
    return new Change(moved, Effect.stated("moved " + column + " to position " + (index + 1)));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.REARRANGE_COLUMNS).moves(column).reads(Resource.name(column));
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnMove(names.getOrDefault(column, column), index);
  }

  @Override
  public Operation leaving(List<String> columns) {
    return new ColumnMove(column, columns.indexOf(column));
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).put("columnName", column).put("index", index);
  }
}
