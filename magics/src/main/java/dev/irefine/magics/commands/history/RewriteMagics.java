package dev.irefine.magics.commands.history;

import static java.util.stream.Collectors.joining;

import dev.irefine.magics.commands.common.StepNames;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.Waiting;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.DiffView;
import dev.irefine.magics.view.Listing;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.TableView;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.diff.Diff;
import dev.irefine.workflow.diff.RowMatching;
import dev.irefine.workflow.history.ConflictPolicy;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Reordering;
import dev.irefine.workflow.history.StepRemoval;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.recipe.Operations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The magics that rewrite the history. Each keeps the previous history for {@code %restore}. */
final class RewriteMagics {
  static final Option FORCE =
      Option.of("--force", "do it even if the table may change, and show the differences");
  static final Option CASCADE = Option.of("--cascade", "also take out the steps that depend on it");

  private static final Option LIST = Option.of("--list", "list the earlier histories instead");
  private static final String RESTORE_HINT = "%restore takes this back.";

  static final Magic SWAP =
      Magic.of(
              "swap STEP STEP",
              "Swaps two steps in the history. It refuses if that could change the table.")
          .options(FORCE)
          .example("%swap 1 2")
          .does(RewriteMagics::swap);

  static final Magic MOVE =
      Magic.of(
              "move STEP POSITION",
              "Moves a step to another position in the history. It refuses if that could "
                  + "change the table.")
          .options(FORCE)
          .example("%move 2 1")
          .does(RewriteMagics::move);

  static final Magic RESTORE =
      Magic.of(
              "restore [N]",
              "Brings back the history as it was before you last rewrote it. With N, it goes "
                  + "back N rewrites. You rewrite the history when you swap, move or take out a "
                  + "step, or add a step after an undo. `%restore` itself counts as a rewrite too.")
          .options(LIST)
          .example("%swap 1 2\n%restore")
          .does(RewriteMagics::restore)
          .waiting(Waiting.FOR_NOTHING)
          .readOnlyIf(call -> call.has(LIST));

  private RewriteMagics() {}

  /** {@code %undo STEP}. */
  static void takeOut(MagicContext context, Arguments arguments) {
    History history = context.project().history();
    int number = applied(history, arguments.operand(0), "undo step");
    StepRemoval removal = StepRemoval.of(history, number, conflictPolicy(arguments));
    var notes = new ArrayList<String>();
    List<Integer> others = removal.removed().subList(1, removal.removed().size());
    if (!others.isEmpty()) {
      notes.add(
          "It also took out "
              + CellView.abridge(
                  Words.list(others.stream().map(other -> StepNames.name(history, other)).toList()),
                  600)
              + ".");
    }
    if (removal.history().position() >= number) {
      notes.add("The later steps are kept, under lower numbers.");
    }
    commit(
        context,
        arguments,
        removal.history(),
        "Took out "
            + StepNames.name(history, number)
            + (others.isEmpty() ? "" : " and " + Words.count(others.size(), "later step")),
        notes);
  }

  private static void swap(MagicContext context, Arguments arguments) {
    History history = context.project().history();
    int one = applied(history, arguments.operand(0), "swap step");
    int other = applied(history, arguments.operand(1), "swap step");
    if (one == other) {
      throw arguments.misuse("it needs two different steps.");
    }
    String headline =
        "Swapped " + StepNames.name(history, one) + " and " + StepNames.name(history, other);
    commit(
        context,
        arguments,
        Reordering.swap(history, one, other, conflictPolicy(arguments)),
        headline,
        sameTable(arguments));
  }

  private static void move(MagicContext context, Arguments arguments) {
    History history = context.project().history();
    int step = applied(history, arguments.operand(0), "move step");
    int position = applied(history, arguments.operand(1), "move a step to position");
    String headline = "Moved " + StepNames.name(history, step) + " to position " + position;
    commit(
        context,
        arguments,
        Reordering.move(history, step, position, conflictPolicy(arguments)),
        headline,
        sameTable(arguments));
  }

  private static void restore(MagicContext context, Arguments arguments) {
    List<History> earlier = new ArrayList<>(context.project().earlier());
    Collections.reverse(earlier);
    if (earlier.isEmpty()) {
      throw new Refusal(
          "restore", "this history has never been rewritten. To go back a step, use %undo.");
    } else if (arguments.has(LIST)) {
      var listing =
          new Listing(
              List.of("%restore", "history", "its last step"),
              IntStream.range(0, earlier.size())
                  .mapToObj(i -> row(i + 1, earlier.get(i)))
                  .toList());
      context.show(
          Message.of("Earlier histories, the latest first"),
          message -> message.above("message", JsonFields.object(), listing.html(), listing.text()));
      return;
    }
    long back =
        arguments.operands().isEmpty()
            ? 1
            : arguments.number("N", arguments.operand(0), 1, earlier.size());
    History restored = earlier.get((int) back - 1);
    commit(
        context,
        arguments,
        restored,
        "Restored an earlier history: " + StepNames.describePosition(restored),
        List.of());
  }

  private static List<String> row(int back, History history) {
    String last =
        history.steps().isEmpty()
            ? ""
            : CellView.abridge(
                Operations.describe(history.step(history.steps().size()).operation()), 80);
    return List.of(String.valueOf(back), StepNames.describePosition(history), last);
  }

  private static void commit(
      MagicContext context,
      Arguments arguments,
      History next,
      String headline,
      List<String> notes) {
    Project project = context.project();
    context.update(project.displacingHistory(next));
    if (next.undone().isEmpty() && !project.history().undone().isEmpty()) {
      context.warn(
          "This drops "
              + Words.count(project.history().undone().size(), "undone step")
              + ", made for the table as it was.");
    }
    Message message =
        Message.of(headline)
            .noting(
                List.of(
                    Stream.concat(notes.stream(), Stream.of(RESTORE_HINT)).collect(joining(" "))));
    if (arguments.has(FORCE)) {
      context.show(
          message,
          complete ->
              DiffView.of(
                  Diff.between(
                      project.history().present(), next.present(), RowMatching.Method.POSITION),
                  TableView.PAGE_ROWS,
                  complete));
    } else {
      context.show(message);
    }
  }

  private static List<String> sameTable(Arguments arguments) {
    return arguments.has(FORCE) ? List.of() : List.of("The table is the same.");
  }

  private static ConflictPolicy conflictPolicy(Arguments arguments) {
    if (arguments.has(FORCE) && arguments.has(CASCADE)) {
      throw arguments.misuse(
          "--force keeps the dependent steps and --cascade takes them out. Choose one.");
    }
    return arguments.has(FORCE)
        ? ConflictPolicy.FORCE
        : arguments.has(CASCADE) ? ConflictPolicy.CASCADE : ConflictPolicy.REFUSE;
  }

  private static int applied(History history, String word, String action) {
    return StepNames.within(history, word, 1, history.position(), action);
  }
}
