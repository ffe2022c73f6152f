package dev.irefine.workflow.operation.projects;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import java.util.TreeSet;

/** Finds the grid that a step means by a project's name. */
final class OtherProject {
  private OtherProject() {}

  static GridState grid(String name, GridState own, Circumstances circumstances) {
    GridState grid =
        circumstances.isOwnProject(name) ? own : circumstances.otherProjects().get(name);
    if (grid == null) {
      String remedy =
          Spelling.suggest(
              name,
              new TreeSet<>(circumstances.otherProjects().keySet()),
              "Load it first; %projects lists those that are open.");
      throw new Refusal("read " + name, "there is no project \"" + name + "\". " + remedy);
    }
    return grid;
  }

  static Version cells(String name, GridState grid, String column) {
    if (!grid.has(column)) {
      String remedy =
          Spelling.suggest(
              column, grid.names(), "Its columns are " + Words.list(grid.names()) + ".");
      throw new Refusal("read " + name, name + " has no column \"" + column + "\". " + remedy);
    }
    return grid.cells(column);
  }
}
