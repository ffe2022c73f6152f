package dev.irefine.grid.facet;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.Masks;
import dev.irefine.grid.state.Mode;
import dev.irefine.grid.state.Records;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A facet's readings on one grid.
 *
 * @param versions one for each reading
 */
public record FacetValues(GridState grid, Mode mode, List<Version> versions) {
  /** A facet stays open while the table changes, so dates that come into doubt are only errors. */
  static FacetValues of(Facet facet, GridState grid, Mode mode, Circumstances circumstances) {
    return new FacetValues(
        grid,
        mode,
        facet.readings().stream()
            .map(reading -> reading.formula(grid, circumstances).valuesOrErrors())
            .toList());
  }

  public Version first() {
    return versions.get(0);
  }

  /** The rows in which the first reading, or any element of it, passes a test. */
  public Version whereAny(Masks.CellTest test) {
    return Masks.where(grid.engine(), first(), new Any(test));
  }

  /** The rows that a facet selects. */
  Version selectedBy(Facet facet) {
    Version passing = facet.test(this);
    if (!facet.inverted()) {
      return reach(passing);
    }
    return facet.invertsEachRow() ? reach(not(passing)) : not(reach(passing));
  }

  private Version reach(Version rows) {
    return mode == Mode.RECORDS ? Records.of(grid).containing(rows) : rows;
  }

  private Version not(Version rows) {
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
