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
import dev.irefine.workflow.operation.projects.ProjectLookup;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.util.List;

/** The magics for working with several projects. */
final class ProjectMagics {
  private static final Option ON =
      Option.of(
          "--on COLUMN [THEIR_COLUMN]",
          "the column to match rows by. Add the other project's column if it has a "
              + "different name");
  private static final Option TAKE =
      Option.of("--take THEIR_COLUMN...", "the columns of the other project to add to this one");
  private static final Option AS =
      Option.of("--as NAME...", "new names for the added columns, one for each");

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
          Magic.of(
                  "lookup PROJECT",
                  "Adds columns from another project, like VLOOKUP in a spreadsheet. Each row "
                      + "takes its values from the first matching row there. It reports the values that"
                      + " match no row, or several.")
              .options(ON, TAKE, AS, Steps.LABEL)
              .example(
                  "%load orders.csv --as original\n%use orders\n%lookup original --on id --take city --as 'city as typed'")
              .does(ProjectMagics::lookup));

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

  private static void lookup(MagicContext context, Arguments arguments) {
    String project = named(context, arguments).name();
    String key = arguments.required(ON);
    List<String> keys = arguments.texts(ON);
    arguments.required(TAKE);
    List<String> take = arguments.texts(TAKE);
    List<String> names = arguments.has(AS) ? arguments.texts(AS) : take;
    if (names.size() != take.size()) {
      throw arguments.misuse("--as needs one name for each column of --take.");
    }
    int index = context.grid().names().indexOf(key) + 1;
    Steps.run(
        context,
        arguments,
        new ProjectLookup(project, key, keys.get(keys.size() - 1), take, names, index));
  }

  private static Project named(MagicContext context, Arguments arguments) {
    return Projects.named(context, arguments.operand(0));
  }

  private static void list(MagicContext context, String headline) {
    Workspace workspace = context.workspace();
    context.show(Message.of(headline), message -> ProjectsView.of(workspace, message));
  }
}
