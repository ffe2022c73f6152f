package dev.irefine.magics.commands.history;

import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.RedoRequest;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.project.Project;
import java.util.List;

/** The magics that show the history and move through it. */
public final class HistoryMagics {
  private static final Option TO =
      Option.of(
          "--to STEP",
          "go to the table as it was after this step. Step 0 is the table as it was " + "loaded");
  private static final Option EVERY =
      Option.of("--all", "redo all undone steps and all parked steps");
  private static final Option DISCARD =
      Option.of("--discard", "throw the parked steps away instead");

  public static final List<Magic> ALL =
      List.of(
          GraphMagic.MAGIC,
          Magic.of(
                  "undo [STEP]",
                  "Undoes the last step. If you name an earlier step, it takes out only that one "
                      + "and keeps the later steps. It refuses if a later step depends on the one that "
                      + "you name.")
              .options(TO, RewriteMagics.CASCADE, RewriteMagics.FORCE)
              .example("%undo 1")
              .does(HistoryMagics::undo)
              .waiting(
                  arguments ->
                      arguments.operands().isEmpty()
                          ? Waiting.FOR_NOTHING
                          : Waiting.TO_REAPPLY_STEPS),
          Magic.of(
                  "redo",
                  "Applies the next undone step again. It also resumes parked steps. These are "
                      + "steps that were set aside when you ran an earlier cell again, because they "
                      + "could not be reapplied.")
              .options(TO, EVERY, DISCARD)
              .example("%undo --to 0\n%redo")
              .does(HistoryMagics::redo)
              .waiting(Waiting.FOR_NOTHING),
          RewriteMagics.SWAP,
          RewriteMagics.MOVE,
          RewriteMagics.RESTORE,
          DiffMagic.MAGIC,
          ReportMagic.MAGIC);

  private HistoryMagics() {}

  private static void undo(MagicContext context, Arguments arguments) {
    History history = context.project().history();
    if (arguments.operands().isEmpty()
        ? arguments.given().size() > arguments.words(TO).size()
        : arguments.has(TO)) {
      throw arguments.misuse("--to goes alone, and --cascade and --force need a step.");
    } else if (arguments.has(TO)) {
      goTo(
          context,
          StepNames.within(history, arguments.required(TO), 0, history.position(), "undo to step"));
    } else if (history.position() == 0) {
      throw new Refusal("undo", "no step is applied, so the table is as it was loaded.");
    } else if (arguments.operands().isEmpty()) {
      goTo(context, history.position() - 1);
    } else {
      RewriteMagics.takeOut(context, arguments);
    }
  }

  private static void redo(MagicContext context, Arguments arguments) {
    History history = context.project().history();
    int undone = history.steps().size();
    int parked = context.journal().parkedSteps(context.project().name()).size();
    if (arguments.given().size() > 1) {
      throw arguments.misuse("it takes one option at most.");
    } else if (arguments.has(DISCARD)) {
      context.resume(RedoRequest.DISCARD);
      context.show(Message.of("Forgot " + Words.count(parked, "parked step")));
      return;
    }
    int target =
        arguments.has(EVERY)
            ? RedoRequest.ALL.position()
            : arguments
                .text(TO)
                .map(
                    word ->
                        StepNames.within(
                            history, word, history.position(), undone + parked, "redo to step"))
                .orElse(history.position() + 1);
    if (RedoRequest.isHoldingBack(context.journal())) {
      context.resume(new RedoRequest(target, false));
      return;
    }
    boolean resumes = target > undone && !context.journal().parked().isEmpty();
    if (!resumes && target > undone && !arguments.has(EVERY)) {
      throw new Refusal(
          "redo",
          "no step has been undone. After a rewrite, %restore brings the earlier history back.");
    }
    if (!resumes || history.position() < undone) {
      goTo(context, Math.min(target, undone));
    }
    if (resumes) {
      context.resume(new RedoRequest(target, false));
    }
  }

  private static void goTo(MagicContext context, int number) {
    Project project = context.project();
    History history = project.history();
    context.update(project.withHistory(history.goTo(number)));
    int first = Math.min(number, history.position()) + 1;
    int last = Math.max(number, history.position());
    String steps =
        first == last ? StepNames.name(history, first) : "steps " + first + " to " + last;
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
}
