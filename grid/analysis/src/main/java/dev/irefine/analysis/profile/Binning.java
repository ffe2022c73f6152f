package dev.irefine.analysis.profile;

import dev.irefine.analysis.facet.Axis;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;

/** Fills the histograms of many columns in one pass. Its inputs are a mask, then the columns. */
record Binning(List<Scale> scales, List<Axis> axes) implements Aggregation<long[][]> {
  @Override
  public long[][] empty() {
    return axes.stream().map(axis -> new long[axis.bins()]).toArray(long[][]::new);
  }

  @Override
  public long[][] add(long[][] bins, Block block) {
    BitSet rows = BitVector.copyTrueRows(block.input(0));
    for (int column = 0; column < bins.length; column++) {
      fill(bins[column], scales.get(column), axes.get(column), block.input(column + 1), rows);
    }
    return bins;
  }

  @Override
  public long[][] merge(long[][] earlier, long[][] later) {
    for (int column = 0; column < earlier.length; column++) {
      for (int bin = 0; bin < earlier[column].length; bin++) {
        earlier[column][bin] += later[column][bin];
      }
    }
    return earlier;
  }

  private static void fill(long[] bins, Scale scale, Axis axis, Vector cells, BitSet rows) {
    Vectors.forEachCount(
        cells,
        rows,
        (cell, times) -> {
          double position = scale.position(cell);
          if (!Double.isNaN(position)) {
            bins[axis.binOf(position)] += times;
          }
        });
  }
}
