package dev.irefine.workflow.operation.cells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Mode;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.operation.CellEffect;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.OpaqueFootprints;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * Fill-down or blank-down. Each passes down the selected rows as if there were no others, and in
 * records mode starts afresh at each row with a key.
 */
public record DownwardEdit(Selection selection, String column, DownwardScan scan)
    implements Operation {
  public static DownwardEdit read(JsonFields json, DownwardScan scan) {
    return new DownwardEdit(Selection.of(json), json.text("columnName"), scan);
  }

  @Override
  public String title() {
    return scan.verb() + " down " + Operation.quote(column);
  }

  @Override
  public String description() {
    return title() + selection.clause();
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    ColumnVersion restarts =
        selection.mode() == Mode.RECORDS
            ? Masks.where(grid.engine(), grid.columns().get(0).cells(), BlankRule.DATA)
            : grid.rows().constant(false);
    return CellEffect.replacing(
        grid,
        column,
        scan.over(selection.rows(grid, evaluationContext), grid.cells(column), restarts));
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return OpaqueFootprints.byRecordKey(before).transforms(column).filteredBy(selection);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new DownwardEdit(selection.rename(names), names.getOrDefault(column, column), scan);
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(scan.op(), selection).put("columnName", column);
  }
}
