package dev.irefine.workflow.operation.reshape;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.cells.DownwardScan;
import java.util.List;
import java.util.Map;

/** Copies each record's key, its first cell, into its other rows, so that each row stands alone. */
public record Denormalization() implements Operation {
  public static final String OP = "core/denormalize";

  @Override
  public String title() {
    return "denormalize the records";
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    if (grid.columns().isEmpty()) {
      throw new Refusal(title(), "the table has no columns. %undo brings them back.");
    }
    Column key = grid.columns().get(0);
    RowSet filled =
        BlankRule.DATA.inAny(grid.rows(), grid.columns().stream().map(Column::cells).toList());
    return CellEffect.replacing(
        grid, key.name(), DownwardScan.FILL.over(filled, key.cells(), grid.rows().constant(false)));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint =
        Footprint.of(StepKind.OPAQUE)
            .reads(Resource.EVERY_COLUMN)
            .reads(Resource.COLUMN_LIST)
            .reads(Resource.ROW_SET);
    before.stream().limit(1).map(Resource::cells).forEach(footprint::writes);
    return footprint;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return this;
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP);
  }

  @Override
  public boolean replaysInOpenRefine() {
    return false;
  }
}
