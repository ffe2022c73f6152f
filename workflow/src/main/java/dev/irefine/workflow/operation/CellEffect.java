package dev.irefine.workflow.operation;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.ExpressionFailures;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.expressions.evaluation.OutcomeCounts;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.function.LongFunction;

/**
 * The effect of a step that wrote cells in one column, or wrote the hidden stars or flags.
 *
 * @param outcomes an {@link Outcome} for each row
 * @param summary words for the number of cells changed
 * @param onError what happened to cells whose expression failed
 * @param inputs the columns that the expression reads
 */
public record CellEffect(
    List<String> columns,
    ColumnVersion outcomes,
    LongFunction<String> summary,
    OnError onError,
    List<String> inputs)
    implements Effect {

  /** For a step without an expression. */
  public CellEffect(List<String> columns, ColumnVersion outcomes, LongFunction<String> summary) {
    this(columns, outcomes, summary, OnError.KEEP, List.of());
  }

  public static CellEffect changed(
      String column, ColumnVersion outcomes, OnError onError, List<String> inputs) {
    return new CellEffect(
        List.of(column),
        outcomes,
        cells -> "changed " + Words.count(cells, "cell") + " in " + column,
        onError,
        inputs);
  }

  /** For a step without an expression, which finds its changes by comparing. */
  public static Change replacing(GridState grid, String column, ColumnVersion cells) {
    ColumnVersion outcomes = Outcome.between(grid.engine(), grid.cells(column), cells);
    return new Change(
        grid.withCells(column, cells), changed(column, outcomes, OnError.KEEP, List.of()));
  }

  @Override
  public List<ColumnVersion> versions() {
    return List.of(outcomes);
  }

  @Override
  public Report measure(GridState before, GridState after) {
    OutcomeCounts counts = OutcomeCounts.of(after.rows(), outcomes);
    List<String> warnings =
        ExpressionFailures.of(before, outcomes, inputs).stream()
            .map(
                failures -> failures.describe("The expression", ", where " + onError.consequence()))
            .toList();
    return new Report(
            summary.apply(counts.changed()),
            warnings,
            columns,
            Outcome.notable(after.engine(), outcomes))
        .unchangedIf(counts.failed() == 0 && counts.changed() == 0);
  }
}
