package dev.irefine.magics.commands.history;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.magics.commands.common.JoinOptions;
import dev.irefine.magics.commands.common.Projects;
import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.DiffView;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.diff.ChangeTable;
import dev.irefine.workflow.diff.Diff;
import dev.irefine.workflow.diff.RowMatching;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.operation.projects.JoinKeys;
import dev.irefine.workflow.project.Project;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** {@code %diff}. */
final class DiffMagic {
  private static final Option AS =
      Option.of("--as NAME", "make a new project that lists every change, one in each row");
  private static final Option AGAINST =
      Option.of(
          "--against PROJECT",
          "compare the table with another project, which counts as the old one");
  private static final Option ON =
      Option.of(
              "--on COLUMN [THEIR_COLUMN]",
              "for `--against`, a column that tells which rows belong together. Add the other project's column if it has a different name")
          .repeated();
  private static final Option ROWS =
      Option.of("--rows N", "how many rows to show for each kind of change. The default is 10");

  static final Magic MAGIC =
      Magic.of(
              "diff [STEP]",
              "Shows the cells, rows and columns that a step changed. `2..5` stands for steps 2 to 5, and `..` for all steps. It can also compare two projects.")
          .options(AS, AGAINST, ON, ROWS)
          .example("%diff 1")
          .does(DiffMagic::run)
          .readOnlyIf(call -> !call.has(AS))
          .refreshableWithout(List.of(AS))
          .waiting(
              arguments ->
                  arguments.has(AS) || arguments.has(AGAINST)
                      ? Waiting.FOR_ALL_STEPS
                      : Waiting.TO_SHOW);

  private DiffMagic() {}

  private static void run(MagicContext context, Arguments arguments) {
    if (arguments.has(AGAINST) == !arguments.operands().isEmpty()) {
      throw arguments.misuse("it needs either steps, such as 2 or 1..5, or --against PROJECT.");
    } else if (arguments.has(ON) && !arguments.has(AGAINST)) {
      throw arguments.misuse("--on goes with --against.");
    }
    arguments.text(AS).ifPresent(name -> Projects.requireOtherName(context.project(), name));
    if (arguments.has(AGAINST)) {
      compareProjects(context, arguments);
    } else {
      compareSteps(context, arguments);
    }
  }

  private static void compareSteps(MagicContext context, Arguments arguments) {
    History history = context.project().history();
    String typed = arguments.operand(0);
    String[] ends =
        history.labelled(typed).isPresent() ? new String[] {typed} : typed.split("\\.\\.", -1);
    if (ends.length > 2) {
      throw arguments.misuse(
          "\"" + typed + "\" is not a range of steps. Write it as 2..5, 2.. or ..5.");
    }
    // Step 0 is the table as it was loaded, so 0..5 and 1..5 are the same changes.
    boolean fromStart = ends.length == 2 && ends[0].matches("0?");
    int first =
        fromStart
            ? 1
            : StepNames.within(history, ends[0], 1, history.steps().size(), "compare step");
    String end = ends[ends.length - 1];
    int last =
        StepNames.within(
            history,
            end.isEmpty() ? String.valueOf(history.position()) : end,
            fromStart ? 0 : first,
            history.steps().size(),
            "compare up to step");
    String steps =
        first == last ? "step " + first : last == 0 ? "no steps" : "steps " + first + " to " + last;
    if (arguments.has(AS)) {
      makeProject(
          context,
          arguments,
          steps + " of " + context.project().name(),
          ChangeTable.ofSteps(history, first, last));
      return;
    }
    String description =
        first == last
            ? ": " + CellView.abridge(history.step(first).operation().description(), 160)
            : ", taken together";
    Diff diff =
        first == last
            ? Diff.of(history.step(first))
            : Diff.between(history.at(first - 1), history.at(last), RowMatching.Method.CONTENT);
    Message message = Message.of(StringUtils.capitalize(steps) + description);
    if (first < last && diff.rows().method() == RowMatching.Method.CONTENT) {
      message =
          message.noting(
              List.of("To list the cells that each of these steps changed, add --as NAME."));
    }
    show(context, arguments, message, diff);
  }

  private static void compareProjects(MagicContext context, Arguments arguments) {
    Project project = context.project();
    Project other = Projects.named(context, arguments.required(AGAINST));
    if (other.name().equals(project.name())) {
      throw arguments.misuse(
          "--against names the current project. Switch to the newer one with %use, and name the older one.");
    }
    arguments.text(AS).ifPresent(name -> Projects.requireOtherName(other, name));
    JoinKeys keys = JoinOptions.keys(arguments, ON);
    Diff diff = Diff.between(other, project, keys);
    String between = other.name() + " to " + project.name();
    if (arguments.has(AS)) {
      makeProject(context, arguments, between, ChangeTable.ofProjects(diff, keys));
    } else {
      show(context, arguments, Message.of("From " + between), diff);
    }
  }

  private static void show(MagicContext context, Arguments arguments, Message heading, Diff diff) {
    int rows = rows(arguments);
    context.show(heading, message -> DiffView.of(diff, rows, message));
  }

  private static void makeProject(
      MagicContext context, Arguments arguments, String source, GridState changes) {
    String name = arguments.required(AS);
    String back = new MagicText("use", context.project().name()).toString();
    int rows = rows(arguments);
    Projects.derive(context, name, "the changes of " + context.project().name(), changes);
    context.show(
        Message.of(
                "Made "
                    + name
                    + ": "
                    + Words.count(changes.rows().count(), "change")
                    + " from "
                    + source)
            .noting(List.of("It is now the current project. " + back + " goes back.")),
        message -> TableView.of(changes, changes.rows(), 0, rows).under(message));
  }

  private static int rows(Arguments arguments) {
    return arguments.number(ROWS, 1, Page.MAX_ROWS).map(Long::intValue).orElse(TableView.PAGE_ROWS);
  }
}
