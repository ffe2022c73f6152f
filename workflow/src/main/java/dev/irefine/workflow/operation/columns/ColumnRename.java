package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.Column;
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

/** Gives a column a name that no column has. */
public record ColumnRename(String from, String to) implements Operation {
  public static final String OP = "core/column-rename";

  public static ColumnRename read(JsonFields json) {
    return new ColumnRename(json.text("oldColumnName"), json.text("newColumnName"));
  }

  @Override
  public String title() {
    return "rename " + Operation.quote(from) + " to " + Operation.quote(to);
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    GridState renamed =
        grid.inserting(grid.indexOf(from), new Column(to, grid.cells(from))).without(from);
    List<String> recordColumns =
        grid.recordColumns().stream().map(name -> name.equals(from) ? to : name).toList();
    return new Change(
        renamed.withRecordColumns(recordColumns), Effect.stated("renamed " + from + " to " + to));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.REARRANGE_COLUMNS).renames(from, to);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnRename(names.getOrDefault(from, from), names.getOrDefault(to, to));
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).put("oldColumnName", from).put("newColumnName", to);
  }
}
