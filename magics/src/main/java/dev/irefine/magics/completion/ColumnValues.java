package dev.irefine.magics.completion;

import dev.irefine.analysis.facet.FacetCounter;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.engine.state.Mode;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.workflow.project.Project;
import dev.irefine.workflow.project.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The most frequent values of a column, counted as a text facet so that the facet's cache is
 * shared.
 */
final class ColumnValues {
  /** The rows to sample, so that a key press never scans a huge table. */
  private static final long SAMPLE = 2_000_000;

  private ColumnValues() {}

  static Optional<FacetCounts.Choices> of(Workspace workspace, String column) {
    var facet =
        new TextFacet(column, ColumnExpression.of(column), List.of(), Set.of(), Set.of(), false);
    return workspace
        .currentProject()
        .map(Project::grid)
        .filter(grid -> grid.has(column))
        .map(
            grid ->
                FacetCounter.count(
                    grid,
                    new Selection(List.of(facet), Mode.ROWS),
                    List.of(SAMPLE),
                    workspace.evaluationContext()))
        .map(results -> (FacetCounts.Choices) results.get(0).counts());
  }
}
