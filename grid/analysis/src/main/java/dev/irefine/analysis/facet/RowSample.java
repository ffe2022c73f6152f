package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Rows drawn at random from evenly spaced blocks. The other blocks are never read or computed.
 *
 * @param scale the rows that each sampled row stands for
 */
public record RowSample(RowSet rows, List<Integer> blocks, double scale) {
  /** Enough that a sorted table is seen from end to end. */
  private static final int MIN_BLOCKS = 32;

  /** About {@code wanted} rows, or all of them if that is 0 or there are no more. */
  public static RowSample of(RowSet rows, long wanted) {
    List<Integer> all = IntStream.range(0, rows.live().blocks()).boxed().toList();
    if (wanted == 0 || wanted >= rows.count()) {
      return new RowSample(rows, all, 1);
    }
    Offsets offsets = rows.offsets();
    List<Integer> filled = offsets.blocksHolding(0, offsets.total());
    int stride = (int) Math.max(1, Math.min(offsets.total() / wanted, filled.size() / MIN_BLOCKS));
    List<Integer> blocks =
        IntStream.range(0, filled.size())
            .filter(i -> i % stride == 0)
            .mapToObj(filled::get)
            .toList();
    double fraction =
        Math.min(1, wanted / (double) blocks.stream().mapToLong(offsets::count).sum());
    RowSet drawn =
        rows.keep(
            rows.engine()
                .derive(new Draw(Set.copyOf(blocks), fraction), List.of(rows.everyRow()))
                .get(0));
    return new RowSample(drawn, blocks, offsets.total() / (double) Math.max(1, drawn.count()));
  }

  /**
   * Draws one random row from each stratum of consecutive rows, so that neither clustered nor
   * periodic data biases the sample.
   */
  private record Draw(Set<Integer> blocks, double fraction) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      int size = block.input(0).size();
      var drawn = new BitSet();
      var random = new SplittableRandom(block.index());
      for (int stratum = 0;
          blocks.contains(block.index()) && stratum / fraction < size;
          stratum++) {
        double row = (stratum + random.nextDouble()) / fraction;
        if (row < size) {
          drawn.set((int) row);
        }
      }
      return List.of(new BitVector(drawn, size));
    }
  }
}
