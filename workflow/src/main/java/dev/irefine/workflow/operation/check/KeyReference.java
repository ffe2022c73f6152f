package dev.irefine.workflow.operation.check;

import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.workflow.operation.projects.OtherProject;
import java.util.List;

/** The columns of a project in which a key must be found. */
public record KeyReference(String project, List<String> columns) {
  /** Finds the keys of some rows of {@code own} in the project. */
  HashJoin find(
      GridState own, RowSet rows, List<ColumnVersion> keys, EvaluationContext evaluationContext) {
    GridState other = OtherProject.grid(project, own, evaluationContext);
    List<ColumnVersion> theirs =
        columns.stream().map(column -> OtherProject.cells(project, other, column)).toList();
    var left = new HashJoin.Side(rows, keys);
    var right = new HashJoin.Side(other.rows(), theirs);
    return HashJoin.of(left.byValue(right), right.byValue(left), List.of());
  }
}
