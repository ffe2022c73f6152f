package dev.irefine.engine.sort;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.Records;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An order in which to read some rows of a grid, without changing the grid. Only the rows'
 * positions are shuffled, so the cost does not grow with the number of columns.
 *
 * @param positions one column: each row's position in the grid, in sorted order
 */
public record SortedRows(GridState positions) {
  /**
   * Runs a Spark job, unless the result is cached.
   *
   * @param records the grid's records, to keep each together; or null to sort single rows
   */
  public static SortedRows of(
      GridState grid, RowSet rows, List<Criterion> criteria, @Nullable Records records) {
    RowSet all = grid.rows();
    ColumnVersion numbered =
        grid.engine().derive(new Numbering(all.offsets()), List.of(all.live())).get(0);
    Records among = records == null ? null : new Records(rows, rows.keep(records.starts()).live());
    return new SortedRows(
        SampleSort.sort(
            GridState.of(List.of(new Column("position", numbered)), rows),
            grid,
            criteria,
            among,
            /* lenient= */ false));
  }

  /** The positions in the grid of some consecutive rows of this order. */
  public List<Long> slice(long offset, int limit) {
    return Page.of(positions, positions.rows(), offset, limit).lines().stream()
        .map(line -> (Long) Objects.requireNonNull(line.cells().get(0)))
        .toList();
  }

  private record Numbering(Offsets offsets) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      var positions = new long[block.input(0).size()];
      long next = offsets.start(block.index());
      for (int row : BitVector.copyTrueRows(block.input(0)).stream().toArray()) {
        positions[row] = next++;
      }
      return List.of(new NumberVector(positions));
    }
  }
}
