package dev.irefine.magics.commands.look;

import dev.irefine.grid.compute.Failures;
import dev.irefine.grid.facet.Counts;
import dev.irefine.grid.facet.FacetResult;
import dev.irefine.grid.facet.Reading;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.magics.run.Context;
import java.util.List;
import java.util.stream.Stream;

/** Explains the errors that a facet counts, where they come of its expression. */
final class FacetFailures {
  private FacetFailures() {}

  /** Only a facet with errors costs a pass over the rows, and one from a sample is spared that. */
  static Stream<String> notes(Context context, FacetResult result) {
    Reading reading = result.facet().readings().get(0);
    if (errors(result.counts()) == 0 || result.estimated() || reading.expression().isValue()) {
      return Stream.empty();
    }
    GridState grid = context.grid();
    Version outcomes = reading.formula(grid, context.workspace().circumstances()).outcomes();
    context.screen().keep(List.of(outcomes));
    return Failures.of(grid, outcomes, reading.columns()).stream()
        .map(failures -> failures.describe("The expression " + reading.expression().code(), ""));
  }

  private static long errors(Counts counts) {
    if (counts instanceof Counts.Choices choices) {
      return choices.error();
    }
    return counts instanceof Counts.Histogram histogram ? histogram.error() : 0;
  }
}
