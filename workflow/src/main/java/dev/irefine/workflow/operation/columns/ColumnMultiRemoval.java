package dev.irefine.workflow.operation.columns;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/** Removes several columns in one step. OpenRefine has this from 3.10. */
public record ColumnMultiRemoval(List<String> columns) implements Operation {
  public static final String OP = "core/column-multi-removal";

  public static ColumnMultiRemoval read(JsonFields json) {
    return new ColumnMultiRemoval(json.texts("columnNames").stream().distinct().toList());
  }

  @Override
  public String title() {
    return "remove "
        + (columns.isEmpty()
            ? "no columns"
            : Words.list(columns.stream().map(Operation::quote).toList()));
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    List<String> kept = grid.names().stream().filter(name -> !columns.contains(name)).toList();
    return new Change(
        grid.projecting(kept), Effect.stated("removed " + Words.count(columns.size(), "column")));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.REARRANGE_COLUMNS);
    columns.forEach(footprint::removes);
    return footprint;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnMultiRemoval(
        columns.stream().map(name -> names.getOrDefault(name, name)).toList());
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP).set("columnNames", JsonFields.array(columns));
  }

  @Override
  public boolean replaysInOpenRefine() {
    return false;
  }
}
