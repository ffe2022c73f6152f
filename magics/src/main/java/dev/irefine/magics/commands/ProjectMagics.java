package dev.irefine.magics.commands;

import dev.irefine.magics.commands.common.Projects;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.ProjectsView;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.projects.ProjectAppend;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.util.List;

/** The magics for working with several projects. */
final class ProjectMagics {
  private static final Option AS = Option.of("--as NAME", "a name for the copy");

  static final List<Magic> ALL =
      List.of(
          Magic.of("projects", "Lists the open projects. `%load` opens one.")
              .example("%projects")
              .doesReadOnly(
                  (context, arguments) ->
                      list(context, Words.count(context.workspace().projects().size(), "project")))
              .waiting(Waiting.FOR_NOTHING),
          Magic.of(
                  "use PROJECT",
                  "Switches to another open project. Later magics act on that project.")
              .example("%load orders.csv --as copy\n%use orders")
              .does(ProjectMagics::use)
              .waiting(Waiting.FOR_NOTHING),
          Magic.of(
                  "copy",
                  "Copies the project under a new name, with its history and facets, and switches "
                      + "to the copy. Later steps in one do not change the other.")
              .options(AS)
              .example("%copy --as trial")
              .does(ProjectMagics::copy),
          Magic.of(
                  "close PROJECT",
                  "Closes a project and discards its history. Data that other projects took from "
                      + "it stays in them.")
              .example("%load orders.csv --as copy\n%close copy")
              .does(ProjectMagics::close)
              .waiting(Waiting.FOR_NOTHING),
          Magic.of(
                  "append PROJECT",
                  "Adds the rows of another project at the bottom of this one. Columns are "
                      + "matched by name.")
              .options(Steps.LABEL)
              .example("%load orders.csv --as more\n%use orders\n%append more")
              .does(
                  (context, arguments) ->
                      Steps.runIgnoringSelection(
                          context, arguments, new ProjectAppend(named(context, arguments).name()))),
          JoinMagics.LOOKUP,
          JoinMagics.JOIN,
          GroupMagic.MAGIC);

  private ProjectMagics() {}

  private static void use(MagicContext context, Arguments arguments) {
    Project project = named(context, arguments);
    context.update(project);
    context.show(
        Message.of("Using " + project.name()),
        message -> TableView.of(project.grid(), context.matching(), 0, 5).under(message));
  }

  private static void close(MagicContext context, Arguments arguments) {
    String name = named(context, arguments).name();
    context.update(context.workspace().without(name));
    list(
        context,
        "Closed "
            + name
            + context
                .workspace()
                .currentProject()
                .map(project -> ". Using " + project.name())
                .orElse(""));
  }

  private static void copy(MagicContext context, Arguments arguments) {
    String name = arguments.required(AS);
    Project source = context.project();
    Projects.derive(context, source.copyAs(name));
    context.show(
        Message.of("Copied %s to %s. Using %<s".formatted(source.name(), name)),
        message -> TableView.of(source.grid(), context.matching(), 0, 5).under(message));
  }

  private static Project named(MagicContext context, Arguments arguments) {
    return Projects.named(context, arguments.operand(0));
  }

  private static void list(MagicContext context, String headline) {
    Workspace workspace = context.workspace();
    context.show(Message.of(headline), message -> ProjectsView.of(workspace, message));
  }
}
