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
import java.util.stream.Stream;

/**
 * Puts the listed columns in order.
 *
 * @param pure whether the other columns follow them, as OpenRefine 3.10 can ask; otherwise they are
 *     removed. A lenient step removes them all the same, as OpenRefine 3.9 does.
 */
public record ColumnReorder(List<String> columns, boolean pure) implements Operation {
  public static final String OP = "core/column-reorder";

  public static ColumnReorder read(JsonFields json) {
    return new ColumnReorder(json.texts("columnNames"), json.flag("isPureReorder", false));
  }

  @Override
  public String title() {
    return "reorder the columns";
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    List<String> kept = evaluationContext.lenient() ? columns : applyTo(grid.names());
    List<String> dropped = grid.names().stream().filter(name -> !kept.contains(name)).toList();
    String summary =
        "reordered the columns" + (dropped.isEmpty() ? "" : " and removed " + Words.list(dropped));
    return new Change(grid.projecting(kept), Effect.stated(summary));
  }

  /** The columns after the reorder, given those before it. */
  public List<String> applyTo(List<String> before) {
    Stream<String> others = before.stream().filter(name -> pure && !columns.contains(name));
    return Stream.concat(columns.stream(), others).toList();
  }

  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    FootprintBuilder footprint = Footprint.of(StepKind.REARRANGE_COLUMNS);
    columns.forEach(footprint::moves);
    return footprint;
  }

  @Override
  public boolean dependsOnLeniency() {
    return pure;
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return new ColumnReorder(
        columns.stream().map(name -> names.getOrDefault(name, name)).toList(), pure);
  }

  @Override
  public Operation leaving(List<String> others) {
    return new ColumnReorder(others, pure);
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = Operation.json(OP).set("columnNames", JsonFields.array(columns));
    return pure ? json.put("isPureReorder", true) : json;
  }
}
