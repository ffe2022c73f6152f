package dev.irefine.grid.rows;

import dev.irefine.grid.spark.Block;
import dev.irefine.grid.spark.Exchange;
import dev.irefine.grid.vector.NumberVector;
import dev.irefine.grid.vector.Vector;
import dev.irefine.grid.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Sends the distinct keys of each block to buckets by hash. Its inputs are a mask, {@code width}
 * key columns and {@code carried} other columns. A bucket lists, in row order: keys, the address of
 * each one's first row in its block, how many rows there have it, and the carried cells of that
 * row.
 */
record KeyBuckets(int blocks, int width, int carried) implements Exchange {
  /** The vectors of a bucket before the carried ones. */
  static final int OWN_VECTORS = 3;

  @Override
  public int outputs() {
    return OWN_VECTORS + carried;
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    BlockKeys distinct = BlockKeys.of(block.input(0), block.inputs().subList(1, 1 + width));
    List<String> keys = distinct.keys();
    var vectors = new ArrayList<Vector>();
    vectors.add(Vectors.flat(keys.toArray()));
    vectors.add(
        new NumberVector(
            Arrays.stream(distinct.firstRows())
                .mapToLong(row -> Address.of(block.index(), row))
                .toArray()));
    vectors.add(new NumberVector(distinct.counts()));
    vectors.addAll(Parcels.take(Parcels.from(1 + width, block.inputs()), distinct.firstRows()));
    return Parcels.route(vectors, IntStream.range(0, keys.size()), key -> bucketOf(keys.get(key)));
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> parcels) {
    return Parcels.join(parcels, outputs());
  }

  /** By the high bits of a mixed hash, which leaves the low ones to the bucket's own hash table. */
  private int bucketOf(String key) {
    return (int) (Integer.toUnsignedLong(key.hashCode() * 0x9E3779B9) * blocks >>> Integer.SIZE);
  }
}
