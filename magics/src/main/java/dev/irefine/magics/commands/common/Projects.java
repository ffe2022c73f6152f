package dev.irefine.magics.commands.common;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.spi.LoadResult;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Provenance;
import java.util.Map;

/** Finds a project, or starts one. */
public final class Projects {
  private Projects() {}

  public static Project named(MagicContext context, String name) {
    Map<String, Project> projects = context.workspace().projects();
    Project project = projects.get(name);
    if (project == null) {
      throw new Refusal(
          "find the project",
          "there is no project \""
              + name
              + "\". "
              + Suggestions.suggest(
                  name, projects.keySet(), "%projects lists those that are open."));
    }
    return project;
  }

  /** Starts a project from a table, makes it current, and shows its first rows. */
  public static void open(MagicContext context, String name, Provenance source, LoadResult loaded) {
    GridState grid = loaded.grid();
    start(context, Project.of(name, source, grid));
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
    context.show(
        new Message(headline, loaded.notes(), loaded.warnings()),
        message -> TableView.of(grid, grid.rows(), 0, TableView.PAGE_ROWS).under(message));
  }

  /**
   * Starts a project from a table that was computed from the current one, and makes it current.
   *
   * @param origin what the table is, to follow "came from": {@code the changes of orders}
   */
  public static void derive(MagicContext context, String name, String origin, GridState table) {
    derive(
        context,
        Project.of(name, new Provenance(origin, context.project().source().files()), table));
  }

  /** Starts a project that was made from the current one, and makes it current. */
  public static void derive(MagicContext context, Project project) {
    requireOtherName(context.project(), project.name());
    context.derivesFrom(context.project());
    start(context, project);
  }

  /** Refuses to give a new project the name of the one that it is made from. */
  public static void requireOtherName(Project source, String name) {
    if (name.equals(source.name())) {
      throw new Refusal(
          "make " + name,
          "it would replace the project that it is made from. Choose another name, or switch to the right project first with %use.");
    }
  }

  /** Makes a project the current one, replacing any project of the same name. */
  public static void start(MagicContext context, Project project) {
    if (project.name().isBlank()) {
      throw new Refusal("start the project", "its name is empty. Give it one with --as NAME.");
    }
    Project replaced = context.workspace().projects().get(project.name());
    if (replaced != null && !replaced.source().place().equals(project.source().place())) {
      context.warn(
          "This replaces the project %s, which came from %s. To keep both, use --as NAME."
              .formatted(project.name(), replaced.source()));
    }
    context.open(project);
  }
}
