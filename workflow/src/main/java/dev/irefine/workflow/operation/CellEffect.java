package dev.irefine.workflow.operation;

import dev.irefine.grid.compute.Outcome;
import dev.irefine.grid.compute.OutcomeCounts;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;

/**
 * The effect of a step that wrote cells in one column, or wrote the hidden stars or flags.
 *
 * @param outcomes an {@link Outcome} for each row
 * @param summary words for the number of cells changed
 * @param onError what became of cells whose expression failed
 */
public record CellEffect(
    List<String> columns, Version outcomes, LongFunction<String> summary, OnError onError)
    implements Effect {

  public static CellEffect changed(String column, Version outcomes, OnError onError) {
    return new CellEffect(
        List.of(column),
        outcomes,
        cells -> "changed " + Words.count(cells, "cell") + " in " + column,
        onError);
  }

  /** For a step without an expression, which finds its changes by comparing. */
  public static Change replacing(GridState grid, String column, Version cells) {
    Version outcomes = Outcome.between(grid.engine(), grid.cells(column), cells);
    return new Change(grid.withCells(column, cells), changed(column, outcomes, OnError.KEEP));
  }

  @Override
  public List<Version> versions() {
    return List.of(outcomes);
  }

  @Override
  public Report measure(GridState before, GridState after) {
    OutcomeCounts counts = OutcomeCounts.of(after.rows(), outcomes);
    var warnings = new ArrayList<String>();
    if (counts.failed() > 0) {
      warnings.add(
          "The expression failed in "
              + Words.count(counts.failed(), "row")
              + ", where "
              + onError.consequence()
              + ". For example: "
              + counts.firstFailure());
    }
    warnings.addAll(DateWarnings.of(counts));
    return new Report(
            summary.apply(counts.changed()),
            warnings,
            columns,
            Outcome.notable(after.engine(), outcomes))
        .unchangedIf(counts.failed() == 0 && counts.changed() == 0);
  }
}
