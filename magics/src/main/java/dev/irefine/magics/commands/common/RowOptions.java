package dev.irefine.magics.commands.common;

import dev.irefine.grid.compute.Failures;
import dev.irefine.grid.compute.Formula;
import dev.irefine.grid.facet.Counts;
import dev.irefine.grid.facet.Facet;
import dev.irefine.grid.facet.FacetCounter;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.facet.Selection;
import dev.irefine.grid.facet.TextFacet;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.grel.Dependencies.Aspect;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.Mode;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The options that limit a step, an export or a check to some rows. */
public final class RowOptions {
  public static final Option SELECTED =
      Option.of("--selected", "only the rows that the facets select");

  public static final Option WHERE =
      Option.of("--where GREL", "only the rows in which this is true");

  public static final Option MODE =
      Option.of("--mode rows|records", "whether to select rows or whole records");

  private RowOptions() {}

  /**
   * The rows that the options ask for.
   *
   * @param column what {@code value} reads in {@code --where}, or the empty string
   */
  public static Selection selection(Context context, Arguments arguments, String column) {
    var facets = new ArrayList<Facet>();
    if (arguments.has(SELECTED)) {
      context
          .project()
          .selection()
          .selecting()
          .forEach(facet -> facets.add(OpenSelection.forStep(context, facet)));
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

  /** Whether the user asks for single rows of a table whose records take several. */
  public static boolean breakRecords(Context context, Arguments arguments) {
    return arguments.choice(MODE, Mode.class).equals(Optional.of(Mode.ROWS))
        && !context.grid().recordColumns().isEmpty();
  }

  /** A note for a magic that takes all rows while the facets select only some. */
  public static List<String> unusedSelection(Context context, Arguments arguments) {
    if (arguments.has(SELECTED)
        || arguments.has(WHERE)
        || !context.project().selection().selects()) {
      return List.of();
    }
    Signature signature = arguments.signature();
    return List.of(
        signature.options().contains(SELECTED)
            ? "This took all rows. Add --selected to take only those that the facets select."
            : "This took all rows. The facets' selection does not limit %"
                + signature.name()
                + ".");
  }

  /** Says which rows are on show, unless that is all of them. */
  public static List<String> selectionNote(Selection selection) {
    return selection.selects() ? List.of("Rows" + selection.clause()) : List.of();
  }

  private static Facet where(Context context, Arguments arguments, String column, String code) {
    Expression expression = Expressions.read(context, code);
    if (column.isEmpty() && expression.dependencies().reads(Aspect.OWN_CELL)) {
      throw arguments.misuse(
          "--where has no column here for value to read. Name one, as in cells.city.value.");
    }
    expression.dependencies().columns().forEach(context.grid()::indexOf);
    var reading = new Reading(column, expression);
    Facet facet = TextFacet.whereTrue(reading);
    if (column.isEmpty() || context.grid().has(column)) {
      formula(context, reading).requireDateOrder();
      if (context.screen().isWatched()) {
        warnIfUndecided(context, facet);
      }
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
    long undecided = counts.blank() + counts.error();
    if (counts.error() > 0) {
      Reading reading = condition.readings().get(0);
      Version outcomes = formula(context, reading).outcomes();
      Optional<Failures> failures = Failures.of(context.grid(), outcomes, reading.columns());
      failures.ifPresent(
          found -> context.warn(found.describe("--where", ", which it did not select")));
      undecided -= failures.map(Failures::count).orElse(0L);
    }
    if (undecided > 0) {
      context
          .screen()
          .note(
              "--where was neither true nor false in "
                  + Words.count(undecided, "row")
                  + ", which it did not select. A blank cell has that effect.");
    }
  }

  private static Formula formula(Context context, Reading reading) {
    return reading.formula(context.grid(), context.workspace().circumstances());
  }
}
