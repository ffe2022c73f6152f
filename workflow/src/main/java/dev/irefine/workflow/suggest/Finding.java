package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Operation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A problem that a detector suspects. It becomes a {@link Suggestion} if its fix, tried on the
 * whole table, touches any row.
 *
 * @param sentence the description, given the exact count
 */
record Finding(
    Suggestion.Kind kind,
    @Nullable String column,
    LongFunction<String> sentence,
    Fix fix,
    boolean sure) {
  private static final int EXAMPLES = 5;

  /** The first rows often repeat a value, so more are read than are shown. */
  private static final int ROWS_READ = 60;

  /** One whose sentence reads "COLUMN has N cells", and goes on with {@code rest}. */
  static Finding ofCells(Suggestion.Kind kind, ColumnSample column, String rest, Fix fix) {
    return new Finding(
        kind,
        column.name(),
        count -> column.name() + " has " + Words.count(count, "cell") + " " + rest,
        fix,
        false);
  }

  Finding sureIf(boolean isSure) {
    return new Finding(kind, column, sentence, fix, isSure);
  }

  Finding with(Fix other) {
    return new Finding(kind, column, sentence, other, sure);
  }

  /** The table that the fix leaves. */
  GridState apply(GridState grid, EvaluationContext context) {
    GridState after = grid;
    if (fix instanceof Fix.StepList steps) {
      for (Operation operation : steps.operations()) {
        after = operation.apply(after, context).grid();
      }
    }
    return after;
  }

  /** Whether it adds nothing once other suggestions list all of its cells. */
  boolean isWeak() {
    return kind == Suggestion.Kind.SPELLING
        || (kind == Suggestion.Kind.PATTERN && fix instanceof Fix.ConditionFacet);
  }

  /** Empty if the fix touches no row. */
  Optional<Suggestion> measure(GridState before, GridState after, RowSet touched) {
    long count = touched.count();
    return count == 0
        ? Optional.empty()
        : Optional.of(
            new Suggestion(
                kind,
                column,
                sentence.apply(count),
                count,
                examples(before, after, touched),
                fix,
                sure));
  }

  /** The rows that the fix changes, removes or selects, given the tables before and after it. */
  RowSet touched(GridState before, GridState after, EvaluationContext context) {
    RowSet rows = before.rows();
    if (fix instanceof Fix.ConditionFacet facet) {
      return rows.keep(facet.condition().values(before, context));
    } else if (fix instanceof Fix.DuplicatesFacet facet) {
      return DuplicateDetector.sharingAValue(rows, before.cells(facet.column()));
    } else if (column == null) {
      return rows.remove(after.rows().live());
    }
    ColumnVersion outcomes =
        Outcome.between(rows.engine(), before.cells(column), after.cells(column));
    return rows.keep(Outcome.notable(rows.engine(), outcomes));
  }

  private List<Suggestion.Example> examples(GridState before, GridState after, RowSet touched) {
    boolean changes = column != null && fix instanceof Fix.StepList;
    GridState shown =
        column == null
            ? before
            : before.withColumns(
                List.of(
                    new Column("old", before.cells(column)),
                    new Column("new", after.cells(column))));
    var distinct = new LinkedHashMap<List<@Nullable Object>, Suggestion.Example>();
    for (Page.Line line : Page.of(shown, touched, 0, ROWS_READ).lines()) {
      List<@Nullable Object> cells = line.cells();
      Object old =
          column == null
              ? cells.stream().map(Cells::label).collect(Collectors.joining(", "))
              : cells.get(0);
      distinct.putIfAbsent(
          cells,
          new Suggestion.Example(line.index() + 1, old, changes, changes ? cells.get(1) : null));
    }
    return distinct.values().stream().limit(EXAMPLES).toList();
  }
}
