package dev.irefine.workflow.operation.rows;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * Removes every row but the selected ones. OpenRefine has this from 3.10.
 *
 * @param breakRecords whether to take single rows even where they are parts of records
 */
public record RowKeeping(Selection selection, boolean breakRecords) implements Operation {
  public static final String OP = "core/row-keep-matched";

  public static RowKeeping read(JsonFields json) {
    return new RowKeeping(Selection.of(json), json.flag(SpreadRecords.BREAK, false));
  }

  @Override
  public String title() {
    return "keep rows";
  }

  @Override
  public String description() {
    return title() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    return new RowFilter(selection, /* keeps= */ true, breakRecords).apply(grid, evaluationContext);
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.ROWS).writes(Resource.ROW_SET).filteredBy(selection);
  }

  @Override
  public boolean dependsOnLeniency() {
    return (selection.selects() && !breakRecords) || Operation.super.dependsOnLeniency();
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new RowKeeping(selection.rename(names), breakRecords);
  }

  @Override
  public ObjectNode toJson() {
    return SpreadRecords.write(Operation.json(OP, selection), breakRecords);
  }

  @Override
  public boolean replaysInOpenRefine() {
    return false;
  }
}
