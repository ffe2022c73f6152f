package dev.irefine.magics.commands.common;

import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.StepView;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What every magic that makes a step has in common: its label and its report. */
public final class Steps {
  public static final Option LABEL =
      Option.of("--label NAME", "give the step a name, which you can use in place of its number");

  /** The options of a step that can be limited to some rows. */
  public static final List<Option> FILTERED =
      List.of(RowOptions.SELECTED, RowOptions.WHERE, RowOptions.MODE, LABEL);

  private Steps() {}

  /** Applies an operation as the next step, and shows what it did. */
  public static void run(MagicContext context, Arguments arguments, Operation operation) {
    run(context, arguments, List.of(operation));
  }

  /** Makes one step of each operation. A label goes to the last. */
  public static void run(MagicContext context, Arguments arguments, List<Operation> operations) {
    run(context, arguments, operations, () -> RowOptions.unusedSelection(context, arguments));
  }

  /**
   * Like {@link #run}, for a step that the facets' selection cannot apply to, such as a rename or
   * an edit of one cell. It omits the note about an unused selection.
   */
  public static void runIgnoringSelection(
      MagicContext context, Arguments arguments, Operation operation) {
    runIgnoringSelection(context, arguments, List.of(operation));
  }

  public static void runIgnoringSelection(
      MagicContext context, Arguments arguments, List<Operation> operations) {
    run(context, arguments, operations, List::of);
  }

  private static void run(
      MagicContext context,
      Arguments arguments,
      List<Operation> operations,
      Supplier<List<String>> selectionNotes) {
    StepAppender appender = StepAppender.of(context, arguments);
    Step previous = null;
    for (int i = 0; i < operations.size(); i++) {
      String label = i == operations.size() - 1 ? label(context, arguments) : null;
      var notes = new ArrayList<>(selectionNotes.get());
      notes.addAll(undoneStepsNote(context));
      Step step = appender.append(operations.get(i), label);
      if (step.footprint().added().contains("")) {
        throw arguments.misuse("a column's name cannot be empty.");
      } else if (previous != null
          && step.footprint().filters().stream()
              .anyMatch(previous.footprint().writes()::contains)) {
        context.warn(
            "The previous step changed a column that the selection depends on, so this step"
                + " may have used different rows. Name that column last.");
      }
      previous = step;
      if (context.output().needsReports()) {
        Report report = step.report();
        notes.addAll(0, report.notes());
        int position = context.project().history().position();
        context
            .output()
            .requireNoWarning(
                report.warnings(), "Step " + position + " (" + step.operation().title() + ")");
        String headline = "Step " + position + ": " + report.summary();
        context.show(
            new Message(headline, notes, report.warnings()),
            message -> StepView.of(step, report, message));
      }
    }
  }

  /** A note that the next step will replace the undone steps, if there are any. */
  public static List<String> undoneStepsNote(MagicContext context) {
    int displaced = context.project().history().undone().size();
    return displaced == 0
        ? List.of()
        : List.of(
            "This takes the place of "
                + Words.count(displaced, "undone step")
                + ". %restore brings that history back.");
  }

  /** The value of {@code --label}, once validated, or null if it is not given. */
  public static @Nullable String label(MagicContext context, Arguments arguments) {
    String label = arguments.text(LABEL).orElse(null);
    if (label != null) {
      History history = context.project().history();
      int holder = history.labelled(label).orElse(Integer.MAX_VALUE);
      if (label.matches("\\d*")) {
        throw arguments.misuse(
            "the label \"" + label + "\" could be taken for a step's number. Put a letter in it.");
      } else if (holder <= history.position()) {
        throw arguments.misuse(
            "step " + holder + " already has the label \"" + label + "\". Choose another.");
      }
    }
    return label;
  }
}
