package dev.irefine.magics.run;

import dev.irefine.grid.facet.Counts;
import dev.irefine.grid.facet.Facet;
import dev.irefine.grid.facet.FacetCounter;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.facet.TextFacet;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Spelling;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.grel.Dependencies.Aspect;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.state.Mode;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Message;
import dev.irefine.magics.view.StepView;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What every magic that makes a step has in common: its rows, its label and its report. */
public final class Steps {
  public static final Option LABEL =
      Option.of("--label NAME", "a name to use in place of the step's number");
  public static final Option SELECTED =
      Option.of("--selected", "only the rows that the facets select");
  public static final Option WHERE =
      Option.of("--where GREL", "only the rows in which this is true");
  public static final Option MODE =
      Option.of("--mode rows|records", "whether to select rows or whole records");

  /** The options of a step that can be limited to some rows. */
  public static final List<Option> FILTERED = List.of(SELECTED, WHERE, MODE, LABEL);

  private Steps() {}

  /**
   * The rows that the options ask for.
   *
   * @param column what {@code value} reads in {@code --where}, or the empty string
   */
  public static Selection selection(Context context, Arguments arguments, String column) {
    var facets = new ArrayList<Facet>();
    if (arguments.has(SELECTED)) {
      facets.addAll(context.project().selection().selecting());
      if (facets.isEmpty()) {
        throw arguments.misuse(
            "--selected needs a facet with a selection. Make one, as in %facet COLUMN --select VALUE.");
      }
    }
    arguments.text(WHERE).ifPresent(code -> facets.add(where(context, arguments, column, code)));
    return new Selection(
        facets, arguments.choice(MODE, Mode.class).orElse(context.project().mode()));
  }

  /** As {@link #selection}, for a magic that must not fall back on all rows. */
  public static Selection requiredSelection(Context context, Arguments arguments) {
    if (!arguments.has(SELECTED) && !arguments.has(WHERE)) {
      throw arguments.misuse("it needs --selected or --where, to say which rows.");
    }
    return selection(context, arguments, "");
  }

  /** Applies an operation as the next step, and shows what it did. */
  public static void run(Context context, Arguments arguments, Operation operation) {
    run(context, arguments, List.of(operation));
  }

  /** Makes one step of each operation. A label goes to the last. */
  public static void run(Context context, Arguments arguments, List<Operation> operations) {
    Step previous = null;
    for (int i = 0; i < operations.size(); i++) {
      String label = i == operations.size() - 1 ? label(context, arguments) : null;
      var notes = new ArrayList<>(unusedSelection(context, arguments));
      notes.addAll(displacement(context));
      Step step = context.append(operations.get(i), label, false);
      if (step.footprint().added().contains("")) {
        throw arguments.misuse("a column's name cannot be empty.");
      } else if (previous != null
          && step.footprint().filters().stream()
              .anyMatch(previous.footprint().writes()::contains)) {
        context.warn(
            "The step before changed a column that the selection reads, so this one may have taken other rows. Name that column last.");
      }
      previous = step;
      if (!context.isReplay()) {
        Report report = step.report();
        String headline =
            "Step " + context.project().history().position() + ": " + report.summary();
        context.show(
            new Message(headline, notes, report.warnings()),
            message -> StepView.of(step, report, message));
      }
    }
  }

  /** A note for when the next step will take the place of undone ones. */
  public static List<String> displacement(Context context) {
    int displaced = context.project().history().undone().size();
    return displaced == 0
        ? List.of()
        : List.of(
            "This takes the place of "
                + Words.count(displaced, "undone step")
                + ". %restore brings that history back.");
  }

  /** A note for a magic that could have taken the selection, and did not. */
  public static List<String> unusedSelection(Context context, Arguments arguments) {
    boolean unused =
        arguments.signature().options().contains(SELECTED)
            && !arguments.has(SELECTED)
            && !arguments.has(WHERE)
            && context.project().selection().selects();
    return unused
        ? List.of("This took all rows. Add --selected to take only those that the facets select.")
        : List.of();
  }

  /** The number of the step that a word names: itself, or a label. */
  public static int number(History history, String word) {
    if (word.matches("\\d{1,9}")) {
      return Integer.parseInt(word);
    }
    List<String> labels =
        history.steps().stream()
            .map(step -> step.action().label())
            .filter(Objects::nonNull)
            .toList();
    return history
        .labelled(word)
        .orElseThrow(
            () ->
                new Refusal(
                    "find step \"" + word + "\"",
                    "no step has that label. "
                        + Spelling.suggest(word, labels, "%history lists the steps.")));
  }

  /** The label that the options ask for, checked, or null. */
  public static @Nullable String label(Context context, Arguments arguments) {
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

  private static Facet where(Context context, Arguments arguments, String column, String code) {
    Expression expression = context.expression(code);
    if (column.isEmpty() && expression.dependencies().reads(Aspect.OWN_CELL)) {
      throw arguments.misuse(
          "--where has no column here for value to read. Name one, as in cells.city.value.");
    }
    expression.dependencies().columns().forEach(context.grid()::indexOf);
    Facet facet = TextFacet.whereTrue(new Reading(column, expression));
    if (!context.isReplay() && (column.isEmpty() || context.grid().has(column))) {
      warnIfUndecided(context, facet);
    }
    return facet;
  }

  private static void warnIfUndecided(Context context, Facet condition) {
    var alone = new Selection(List.of(condition), Mode.ROWS);
    var counts =
        (Counts.Choices)
            FacetCounter.count(
                    context.grid(), alone, List.of(0L), context.workspace().circumstances())
                .get(0)
                .counts();
    if (counts.error() > 0) {
      context.warn(
          "--where failed in " + Words.count(counts.error(), "row") + ", which it did not select.");
    }
    if (counts.blank() > 0) {
      context.warn(
          "--where was neither true nor false in "
              + Words.count(counts.blank(), "row")
              + ", which it did not select. Comparing a blank, or text with a number, gives null.");
    }
  }
}
