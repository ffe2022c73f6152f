package dev.irefine.workflow.operation.projects;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.TreeSet;

/** Finds the grid that a step means by a project's name. */
public final class OtherProject {
  private OtherProject() {}

  public static GridState grid(String name, GridState own, EvaluationContext evaluationContext) {
    GridState grid =
        evaluationContext.isOwnProject(name) ? own : evaluationContext.otherProjects().get(name);
    if (grid == null) {
      String remedy =
          Suggestions.suggest(
              name,
              new TreeSet<>(evaluationContext.otherProjects().keySet()),
              "Load it first; %projects lists those that are open.");
      throw new Refusal("read " + name, "there is no project \"" + name + "\". " + remedy);
    }
    return grid;
  }

  static List<ColumnVersion> cells(String name, GridState grid, List<String> columns) {
    return columns.stream().map(column -> cells(name, grid, column)).toList();
  }

  public static ColumnVersion cells(String name, GridState grid, String column) {
    if (!grid.has(column)) {
      String remedy =
          Suggestions.suggest(
              column, grid.names(), "Its columns are " + Words.list(grid.names()) + ".");
      throw new Refusal("read " + name, name + " has no column \"" + column + "\". " + remedy);
    }
    return grid.cells(column);
  }
}
