package dev.irefine.magics.commands.explore;

import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.evaluation.ExpressionFailures;
import dev.irefine.magics.run.MagicContext;
import java.util.List;
import java.util.stream.Stream;

/** Explains the errors that a facet counts, if its expression caused them. */
final class FacetFailures {
  private FacetFailures() {}

  /**
   * Explaining costs a pass over the rows, so it is skipped for a facet that has no errors or was
   * counted from a sample.
   */
  static Stream<String> notes(MagicContext context, FacetResult result) {
    ColumnExpression input = result.facet().inputs().get(0);
    if (errors(result.counts()) == 0 || result.estimated() || input.expression().isValue()) {
      return Stream.empty();
    }
    GridState grid = context.grid();
    ColumnVersion outcomes = input.onGrid(grid, context.workspace().evaluationContext()).outcomes();
    context.output().keep(List.of(outcomes));
    return ExpressionFailures.of(grid, outcomes, input.columns()).stream()
        .map(failures -> failures.describe("The expression " + input.expression().code(), ""));
  }

  private static long errors(FacetCounts counts) {
    if (counts instanceof FacetCounts.Choices choices) {
      return choices.error();
    }
    return counts instanceof FacetCounts.Histogram histogram ? histogram.error() : 0;
  }
}
