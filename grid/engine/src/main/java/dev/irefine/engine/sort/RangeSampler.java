package dev.irefine.engine.sort;

import dev.irefine.engine.rows.RowAddress;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.rows.TableSize;
import dev.irefine.engine.sort.SortKeys.Bound;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Draws the bounds of a {@link SampleSort} from a sample of the keys. It samples at random, since
 * taking every nth row would be biased if the data is periodic. Wide rows are sampled more often,
 * so their ranges get fewer rows.
 *
 * @param rowsEach for each old block, how many rows as wide as its own would fill a new one
 * @param blockBytes the most that a range's keys should take. They can outweigh the columns that
 *     move, as in {@link SortedRows}
 */
record RangeSampler(List<Integer> rowsEach, long blockBytes)
    implements BlockQuery<RangeSampler.Sample> {
  /** This many samples per range keep its size within about a fifth of a block's. */
  private static final double SAMPLES_PER_BLOCK = 32;

  /**
   * Runs a Spark job, unless the result is cached.
   *
   * @param inputs the live rows, and a column of keys for each criterion
   * @param sizes the size of each block, with all the columns that will move
   */
  static List<Bound> bounds(Engine engine, List<ColumnVersion> inputs, List<TableSize> sizes) {
    EngineSettings settings = engine.settings();
    var sampler =
        new RangeSampler(
            sizes.stream().map(size -> rowsEach(settings, size)).toList(), settings.blockBytes());
    return engine.remember(sampler, inputs, () -> bounds(engine.query(sampler, inputs)));
  }

  /** Rounded down by up to a fifth, so that a small change in width seldom changes the bounds. */
  private static int rowsEach(EngineSettings settings, TableSize size) {
    int rows = TableSize.rowsPerBlock(settings, size.bytesPerRow());
    int step = rows == settings.blockRows() ? 1 : Math.max(1, Integer.highestOneBit(rows) / 4);
    return rows - rows % step;
  }

  private static List<Bound> bounds(List<Sample> samples) {
    long ranges = (long) Math.ceil(samples.stream().mapToDouble(Sample::newBlocks).sum());
    List<Bound> keys = samples.stream().flatMap(sample -> sample.keys.stream()).sorted().toList();
    return LongStream.range(1, Math.min(ranges, keys.size()))
        .mapToObj(range -> keys.get((int) (range * keys.size() / ranges)))
        .distinct()
        .toList();
  }

  @Override
  public Sample answer(Block block) {
    List<Vector> allKeys = ShuffleBlocks.from(1, block.inputs());
    double share =
        Math.max(
            1.0 / rowsEach.get(block.index()), TableSize.of(allKeys).bytesPerRow() / blockBytes);
    var random = new SplittableRandom(block.index());
    BitSet live = BitVector.copyTrueRows(block.input(0));
    int[] rows =
        live.stream().filter(row -> random.nextDouble() < SAMPLES_PER_BLOCK * share).toArray();
    var keys = new SortKeys(ShuffleBlocks.take(allKeys, rows));
    return new Sample(
        IntStream.range(0, rows.length)
            .mapToObj(i -> new Bound(keys.of(i), RowAddress.of(block.index(), rows[i])))
            .toList(),
        share * live.cardinality());
  }

  /**
   * Some keys of a block.
   *
   * @param newBlocks how many blocks of the usual size its live rows would fill
   */
  record Sample(List<Bound> keys, double newBlocks) implements Serializable {}
}
