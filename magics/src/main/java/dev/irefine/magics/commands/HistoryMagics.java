package dev.irefine.magics.commands;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Steps;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.history.HistoryView;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Rewrite;
import dev.irefine.workflow.project.Project;
import java.util.List;

/** The magics that show, walk and rewrite the history. */
final class HistoryMagics {
  private static final String TAKE_BACK = "%restore takes this back.";
  private static final Option TO =
      Option.of("--to STEP", "go to the table as it is after that step; 0 is as loaded");

  static final List<Magic> ALL =
      List.of(
          Magic.of("history", "Shows the steps, and the graph of how they depend on the columns.")
              .example("%history")
              .does(HistoryMagics::show),
          Magic.of(
                  "undo [STEP]",
                  "Undoes the last step. Given a step, takes that one out and keeps the later ones, if none of them depends on it.")
              .options(TO)
              .example("%undo 1")
              .does(HistoryMagics::undo),
          Magic.of("redo", "Applies the next undone step again.")
              .options(TO)
              .example("%undo --to 0\n%redo")
              .does(HistoryMagics::redo),
          Magic.of("swap STEP STEP", "Exchanges two steps, if that cannot change the result.")
              .example("%swap 1 2")
              .does(HistoryMagics::swap),
          Magic.of(
                  "restore [N]",
                  "Brings back the history as it was before the last rewrite, or before the Nth last. That is a rewrite too, so nothing is lost.")
              .example("%swap 1 2\n%restore")
              .does(HistoryMagics::restore));

  private HistoryMagics() {}

  /** The number that a word names, which must lie between two bounds. */
  static int within(History history, String word, int first, int last, String action) {
    int number = Steps.number(history, word);
    if (number < first || number > last) {
      String choice =
          first > last
              ? "none would do"
              : first == last
                  ? "only " + first + " would do"
                  : "give one from " + first + " to " + last;
      throw new Refusal(
          action + " " + word, standing(history) + ", so " + choice + ". %history lists them.");
    }
    return number;
  }

  private static void show(Context context, Arguments arguments) {
    Project project = context.project();
    context.show(
        Message.of(project.name() + ": " + standing(project.history())),
        message -> HistoryView.of(project.history(), message));
  }

  private static void undo(Context context, Arguments arguments) {
    Project project = context.project();
    History history = project.history();
    if (arguments.has(TO) && !arguments.operands().isEmpty()) {
      throw arguments.misuse("it takes a step or --to, not both.");
    } else if (arguments.has(TO)) {
      goTo(context, within(history, arguments.required(TO), 0, history.position(), "undo to step"));
    } else if (history.position() == 0) {
      throw new Refusal("undo", "no step is applied, so the table is as it was loaded.");
    } else if (arguments.operands().isEmpty()) {
      goTo(context, history.position() - 1);
    } else {
      int number = within(history, arguments.operand(0), 1, history.position(), "undo step");
      context.update(project.displacingHistory(Rewrite.undo(history, number)));
      String renumbered =
          number == history.position()
              ? ""
              : "The later steps are kept, and each is numbered one lower. ";
      context.show(
          Message.of("Took out " + name(history, number)).noting(List.of(renumbered + TAKE_BACK)));
    }
  }

  private static void redo(Context context, Arguments arguments) {
    History history = context.project().history();
    if (arguments.has(TO)) {
      goTo(
          context,
          within(
              history,
              arguments.required(TO),
              history.position(),
              history.steps().size(),
              "redo to step"));
    } else if (history.undone().isEmpty()) {
      throw new Refusal(
          "redo",
          "no step has been undone. After a rewrite, %restore brings the earlier history back.");
    } else {
      goTo(context, history.position() + 1);
    }
  }

  private static void goTo(Context context, int number) {
    Project project = context.project();
    History history = project.history();
    context.update(project.withHistory(history.goTo(number)));
    int first = Math.min(number, history.position()) + 1;
    int last = Math.max(number, history.position());
    String steps = first == last ? name(history, first) : "steps " + first + " to " + last;
    if (number == history.position()) {
      context.show(Message.of("Already at step " + number));
    } else if (number < history.position()) {
      context.show(
          Message.of("Undid " + steps)
              .noting(
                  List.of(
                      "%redo" + (first == last ? "" : " --to " + last) + " goes forward again.")));
    } else {
      context.show(Message.of("Redid " + steps));
    }
  }

  private static void swap(Context context, Arguments arguments) {
    Project project = context.project();
    History history = project.history();
    int one = within(history, arguments.operand(0), 1, history.position(), "swap step");
    int other = within(history, arguments.operand(1), 1, history.position(), "swap step");
    if (one == other) {
      throw arguments.misuse("it needs two different steps.");
    }
    context.update(project.displacingHistory(Rewrite.swap(history, one, other)));
    context.show(
        Message.of("Swapped " + name(history, one) + " and " + name(history, other))
            .noting(List.of("The table is the same. " + TAKE_BACK)));
  }

  private static void restore(Context context, Arguments arguments) {
    Project project = context.project();
    List<History> earlier = project.earlier();
    if (earlier.isEmpty()) {
      throw new Refusal(
          "restore", "this history has never been rewritten. To go back a step, use %undo.");
    }
    long back =
        arguments.operands().isEmpty()
            ? 1
            : arguments.number("N", arguments.operand(0), 1, earlier.size());
    History restored = earlier.get(earlier.size() - (int) back);
    context.update(project.displacingHistory(restored));
    context.show(
        Message.of("Restored an earlier history: " + standing(restored)).noting(List.of(TAKE_BACK)),
        message -> HistoryView.of(restored, message));
  }

  private static String standing(History history) {
    int undone = history.undone().size();
    return Words.count(history.position(), "step")
        + (history.position() == 1 ? " is" : " are")
        + " applied"
        + (undone == 0 ? "" : " and " + undone + " undone");
  }

  private static String name(History history, int number) {
    return "step "
        + number
        + " ("
        + history.step(number).operation().title().replace("\"", "")
        + ")";
  }
}
