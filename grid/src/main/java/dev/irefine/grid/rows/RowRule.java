package dev.irefine.grid.rows;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.BlockFunction;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.vector.DistinctRows;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes a cell from some cells of one row, once per distinct row. It is its own memo key, so best
 * written as a record or an enum.
 */
public interface RowRule extends Serializable {
  /** The new whole cell, given the whole cell of each input. */
  @Nullable Object apply(List<@Nullable Object> cells);

  default Version over(Engine engine, List<Version> inputs) {
    return engine.derive(new Pass(this), inputs).get(0);
  }

  /** A rule over the rows of a block. */
  record Pass(RowRule rule) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      Optional<DistinctRows> distinct = DistinctRows.of(block.inputs());
      List<Vector> inputs = distinct.map(DistinctRows::vectors).orElse(block.inputs());
      var results = new @Nullable Object[inputs.get(0).size()];
      var cells = new ArrayList<@Nullable Object>();
      for (int row = 0; row < results.length; row++) {
        Interruption.check();
        cells.clear();
        for (Vector input : inputs) {
          cells.add(input.whole(row));
        }
        results[row] = rule.apply(cells);
      }
      Vector vector = Vectors.of(results);
      return List.of(distinct.map(rows -> rows.expand(vector)).orElse(vector));
    }
  }
}
