package dev.irefine.analysis.profile;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the values of given ranks in some columns, exactly and with no sort. Each pass bins the
 * values between two bounds, and the bin that holds the rank gives the next bounds. A pass gains
 * ten of a double's 64 bits or more, so it takes seven at most, and usually three.
 *
 * <p>Its inputs are a mask, then the columns.
 */
record RankSearch(List<Target> targets) implements Aggregation<List<RankSearch.Bins>> {
  private static final int BINS = 1024;

  /** The value of each target. */
  static List<Double> find(Engine engine, List<ColumnVersion> inputs, List<Target> targets) {
    var narrowed = new ArrayList<>(targets);
    while (true) {
      int[] open =
          IntStream.range(0, narrowed.size()).filter(i -> !narrowed.get(i).isFound()).toArray();
      if (open.length == 0) {
        return narrowed.stream().map(target -> valueOf(target.least)).toList();
      }
      var pass = new RankSearch(Arrays.stream(open).mapToObj(narrowed::get).toList());
      List<Bins> bins = engine.aggregate(pass, inputs);
      for (int i = 0; i < open.length; i++) {
        narrowed.set(open[i], narrowed.get(open[i]).narrow(bins.get(i)));
      }
    }
  }

  @Override
  public List<Bins> empty() {
    return targets.stream().map(target -> new Bins()).toList();
  }

  @Override
  public List<Bins> add(List<Bins> state, Block block) {
    BitSet rows = BitVector.copyTrueRows(block.input(0));
    for (int i = 0; i < targets.size(); i++) {
      targets.get(i).fill(state.get(i), block, rows);
    }
    return state;
  }

  @Override
  public List<Bins> merge(List<Bins> earlier, List<Bins> later) {
    for (int i = 0; i < earlier.size(); i++) {
      Bins more = later.get(i);
      for (int bin = 0; bin < BINS; bin++) {
        earlier.get(i).add(bin, more.rows[bin], more.least[bin], more.most[bin]);
      }
    }
    return earlier;
  }

  /** A long that sorts as the double does. */
  private static long keyOf(double value) {
    return flipNegative(Double.doubleToLongBits(value));
  }

  private static double valueOf(long key) {
    return Double.longBitsToDouble(flipNegative(key));
  }

  private static long flipNegative(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }

  /**
   * One value to find.
   *
   * @param input the position of its column among the inputs
   * @param rank how many of the values between the bounds come before it
   * @param least the lower bound, as a sortable key; {@code most} is the upper. Both are included
   */
  record Target(int input, Scale scale, long rank, long least, long most) implements Serializable {
    static Target of(int input, Scale scale, long rank, ColumnSummary.Extent extent) {
      return new Target(input, scale, rank, keyOf(extent.least()), keyOf(extent.most()));
    }

    private boolean isFound() {
      return least == most;
    }

    private void fill(Bins bins, Block block, BitSet rows) {
      long width = Long.divideUnsigned(most - least, BINS) + 1;
      Vectors.forEachCount(
          block.input(input),
          rows,
          (cell, times) -> {
            double position = scale.position(cell);
            long key = keyOf(position);
            if (!Double.isNaN(position) && key >= least && key <= most) {
              bins.add((int) Long.divideUnsigned(key - least, width), times, key, key);
            }
          });
    }

    private Target narrow(Bins bins) {
      long before = rank;
      int bin = 0;
      while (before >= bins.rows[bin]) {
        before -= bins.rows[bin++];
      }
      return new Target(input, scale, before, bins.least[bin], bins.most[bin]);
    }
  }

  /** The rows in each bin, and their least and greatest key. */
  static final class Bins implements Serializable {
    private static final long serialVersionUID = 1;

    private final long[] rows = new long[BINS];
    private final long[] least = new long[BINS];
    private final long[] most = new long[BINS];

    private void add(int bin, long count, long from, long to) {
      if (count > 0) {
        least[bin] = rows[bin] == 0 ? from : Math.min(least[bin], from);
        most[bin] = rows[bin] == 0 ? to : Math.max(most[bin], to);
        rows[bin] += count;
      }
    }
  }
}
