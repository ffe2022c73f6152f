package dev.irefine.magics.commands.common;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.format.Loaded;
import dev.irefine.grid.state.GridState;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Provenance;
import java.util.Map;

/** Finds a project, or starts one. */
public final class Projects {
  private Projects() {}

  public static Project named(Context context, String name) {
    Map<String, Project> projects = context.workspace().projects();
    Project project = projects.get(name);
    if (project == null) {
      throw new Refusal(
          "find the project",
          "there is no project \""
              + name
              + "\". "
              + Spelling.suggest(name, projects.keySet(), "%projects lists those that are open."));
    }
    return project;
  }

  /** Starts a project from a table, makes it current, and shows its first rows. */
  public static void open(Context context, String name, Provenance source, Loaded loaded) {
    warnOfReplacing(context, name, source);
    GridState grid = loaded.grid();
    context.open(Project.of(name, source, grid));
    String headline =
        "Loaded "
            + name
            + ": "
            + Words.count(grid.rows().count(), "row")
            + ", "
            + Words.count(grid.columns().size(), "column")
            + " ("
            + loaded.summary()
            + ")";
    context
        .screen()
        .show(
            new Message(headline, loaded.notes(), loaded.warnings()),
            message -> TableView.of(grid, grid.rows(), 0, TableView.PAGE_ROWS).under(message));
  }

  public static void warnOfReplacing(Context context, String name, Provenance source) {
    Project replaced = context.workspace().projects().get(name);
    if (replaced != null && !replaced.source().place().equals(source.place())) {
      context
          .screen()
          .warn(
              "This replaces the project "
                  + name
                  + ", which came from "
                  + replaced.source()
                  + ". To keep both, use --as NAME.");
    }
  }
}
