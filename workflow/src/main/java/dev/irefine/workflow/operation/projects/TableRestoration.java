package dev.irefine.workflow.operation.projects;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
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
 * Replaces the table with the one that was saved. Opening a project adds this step when the others
 * do not give that table again, as when Python reads the clock.
 */
public record TableRestoration() implements Operation {
  public static final String OP = "irefine/table-restoration";

  /** The name under which the step's evaluation context holds the table. */
  private static final String TABLE = "the saved table";

  public static EvaluationContext of(GridState saved) {
    return EvaluationContext.now(Map.of(), "", Map.of(TABLE, saved));
  }

  @Override
  public String title() {
    return "restore the cells that were saved";
  }

  @Override
  public Change apply(GridState grid, EvaluationContext evaluationContext) {
    return new Change(
        OtherProject.grid(TABLE, grid, evaluationContext),
        Effect.stated("restored the cells that were saved"));
  }

  /** It overwrites everything, so undoing an earlier step would have no effect, and is refused. */
  @Override
  public FootprintBuilder footprint(List<String> before, List<String> after) {
    return Footprint.of(StepKind.OPAQUE)
        .readsProject(TABLE)
        .reads(Resource.EVERY_COLUMN)
        .writes(Resource.EVERY_COLUMN)
        .writes(Resource.ROW_SET);
  }

  @Override
  public Operation rename(Map<String, String> names) {
    return this;
  }

  @Override
  public ObjectNode toJson() {
    return Operation.json(OP);
  }
}
