package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Records;
import dev.irefine.expressions.evaluation.EvaluationContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The results of a facet's expressions on one grid.
 *
 * @param versions one for each expression
 */
public record FacetValues(GridState grid, Mode mode, List<ColumnVersion> versions) {
  /**
   * Dates with an unclear order become errors and not a refusal, since a facet stays open while the
   * table changes.
   */
  static FacetValues of(
      Facet facet, GridState grid, Mode mode, EvaluationContext evaluationContext) {
    return new FacetValues(
        grid,
        mode,
        facet.inputs().stream()
            .map(input -> input.onGrid(grid, evaluationContext).valuesOrErrors())
            .toList());
  }

  public ColumnVersion first() {
    return versions.get(0);
  }

  /** The rows in which the first expression's result, or any element of it, passes a test. */
  public ColumnVersion whereAny(Masks.CellTest test) {
    return Masks.where(grid.engine(), first(), new Any(test));
  }

  /** The rows that a facet selects. */
  ColumnVersion selectedBy(Facet facet) {
    ColumnVersion passing = facet.test(this);
    if (!facet.inverted()) {
      return widenToRecords(passing);
    }
    return facet.invertsEachRow() ? widenToRecords(not(passing)) : not(widenToRecords(passing));
  }

  private ColumnVersion widenToRecords(ColumnVersion rows) {
    return mode == Mode.RECORDS ? Records.of(grid).containing(rows) : rows;
  }

  private ColumnVersion not(ColumnVersion rows) {
    return Masks.andNot(grid.engine(), grid.rows().everyRow(), rows);
  }

  private record Any(Masks.CellTest test) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object value) {
      return value instanceof List<?> array
          ? array.stream().anyMatch(test::passes)
          : test.passes(value);
    }
  }
}
