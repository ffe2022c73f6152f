package dev.irefine.magics.commands.common;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.FacetCounter;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.ExpressionFailures;
import dev.irefine.expressions.grel.Dependencies.Aspect;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.run.PendingStep;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The options that limit a step, an export or a check to some rows. */
public final class RowOptions {
  public static final Option SELECTED =
      Option.of("--selected", "use only the rows that the facets select");

  public static final Option WHERE =
      Option.of("--where GREL", "use only the rows where this expression is true");

  public static final Option MODE =
      Option.of("--mode rows|records", "work on single rows, or on whole records");

  private RowOptions() {}

  /**
   * The rows that the options ask for.
   *
   * @param column what {@code value} reads in {@code --where}, or the empty string
   */
  public static Selection selection(MagicContext context, Arguments arguments, String column) {
    var facets = new ArrayList<Facet>();
    if (arguments.has(SELECTED)) {
      context
          .project()
          .selection()
          .selecting()
          .forEach(facet -> facets.add(SelectionCheck.forStep(context, facet)));
      if (facets.isEmpty()) {
        throw arguments.misuse(
            "--selected needs a facet with a selection. Make one, as in %facet COLUMN --select VALUE.");
      }
    }
    Mode mode = arguments.choice(MODE, Mode.class).orElse(context.project().mode());
    arguments
        .text(WHERE)
        .map(code -> where(context, context.grid(), arguments, column, code))
        .map(
            where ->
                mode == Mode.RECORDS ? RecordCondition.of(context, context.grid(), where) : where)
        .ifPresent(facets::add);
    Selection row = namedRow(context, arguments, column);
    facets.addAll(row.facets());
    return new Selection(
        facets, row.selects() ? arguments.choice(MODE, Mode.class).orElse(Mode.ROWS) : mode);
  }

  /** The row of {@code --row} as ordinary facets, so that OpenRefine can replay the step. */
  private static Selection namedRow(MagicContext context, Arguments arguments, String column) {
    Optional<RowName> name = RowName.read(arguments);
    if (!arguments.has(RowName.ROW)) {
      return Selection.ALL;
    }
    long index = rowIndex(context, arguments);
    Facet numbered =
        TextFacet.whereTrue(new ColumnExpression(column, Expression.parse("rowIndex == " + index)));
    return name.filter(RowName::isKeyAlone)
        .map(RowName::selection)
        .orElse(new Selection(List.of(numbered), Mode.ROWS));
  }

  /** The index, from 0, of the row that {@code --row} names. */
  public static long rowIndex(MagicContext context, Arguments arguments) {
    PendingStep.awaitRows(context);
    return RowName.read(arguments)
        .map(name -> name.find(context.grid()))
        .orElseGet(
            () ->
                arguments.number(RowName.ROW, 1, context.grid().rows().count()).orElseThrow() - 1);
  }

  /** The rows that a project's facets select, narrowed by any {@code --where}. */
  public static Selection narrowed(MagicContext context, Arguments arguments, Project project) {
    Selection open = project.selection();
    if (!arguments.has(WHERE)) {
      return open;
    }
    Facet where = where(context, project.grid(), arguments, "", arguments.required(WHERE));
    var facets = new ArrayList<>(open.facets());
    facets.add(
        open.mode() == Mode.RECORDS ? RecordCondition.of(context, project.grid(), where) : where);
    return new Selection(facets, open.mode());
  }

  /** Like {@link #selection}, for a magic that must not default to all rows. */
  public static Selection requiredSelection(MagicContext context, Arguments arguments) {
    if (!arguments.has(SELECTED) && !arguments.has(WHERE) && !arguments.has(RowName.ROW)) {
      throw arguments.misuse("it needs --selected or --where, to say which rows.");
    }
    return selection(context, arguments, "");
  }

  /** Whether the user gave {@code --mode rows} for a table that has records of several rows. */
  public static boolean breakRecords(MagicContext context, Arguments arguments) {
    return arguments.choice(MODE, Mode.class).equals(Optional.of(Mode.ROWS))
        && !context.grid().recordColumns().isEmpty();
  }

  /** A note for a magic that takes all rows while the facets select only some. */
  public static List<String> unusedSelection(MagicContext context, Arguments arguments) {
    if (arguments.has(SELECTED)
        || arguments.has(WHERE)
        || arguments.has(RowName.ROW)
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

  /** A note that describes the selection, or none if all rows are shown. */
  public static List<String> selectionNote(Selection selection) {
    return selection.selects() ? List.of("Rows" + selection.clause()) : List.of();
  }

  private static Facet where(
      MagicContext context, GridState grid, Arguments arguments, String column, String code) {
    Expression expression = Expressions.read(context, code);
    if (column.isEmpty() && expression.dependencies().reads(Aspect.OWN_CELL)) {
      throw arguments.misuse(
          "--where has no column here for value to read. Name one, as in cells.city.value.");
    }
    expression.dependencies().columns().forEach(grid::indexOf);
    var input = new ColumnExpression(column, expression);
    Facet facet = TextFacet.whereTrue(input);
    if (column.isEmpty() || grid.has(column)) {
      input.onGrid(grid, context.workspace().evaluationContext()).requireDateOrder();
      if (context.output().needsReports()) {
        warnIfUndecided(context, grid, facet);
      }
    }
    return facet;
  }

  private static void warnIfUndecided(MagicContext context, GridState grid, Facet condition) {
    var alone = new Selection(List.of(condition), Mode.ROWS);
    var counts =
        (FacetCounts.Choices)
            FacetCounter.count(grid, alone, List.of(0L), context.workspace().evaluationContext())
                .get(0)
                .counts();
    long undecided = counts.blank() + counts.error();
    if (counts.error() > 0) {
      ColumnExpression input = condition.inputs().get(0);
      ColumnVersion outcomes =
          input.onGrid(grid, context.workspace().evaluationContext()).outcomes();
      Optional<ExpressionFailures> failures =
          ExpressionFailures.of(grid, outcomes, input.columns());
      failures.ifPresent(
          found -> context.warn(found.describe("--where", ", which it did not select")));
      undecided -= failures.map(ExpressionFailures::count).orElse(0L);
    }
    if (undecided > 0) {
      context
          .output()
          .note(
              "--where was neither true nor false in "
                  + Words.count(undecided, "row")
                  + ", which it did not select. A blank cell has that effect.");
    }
  }
}
