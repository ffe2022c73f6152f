package dev.irefine.workflow.operation.check;

import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.workflow.operation.projects.OtherProject;
import java.util.List;

/** The columns of a project in which a key must be found. */
public record KeyReference(String project, List<String> columns) {
  HashJoin.Side side(GridState own, EvaluationContext evaluationContext) {
    GridState other = OtherProject.grid(project, own, evaluationContext);
    return HashJoin.Side.byValue(
        other.rows(),
        columns.stream().map(column -> OtherProject.cells(project, other, column)).toList());
  }
}
