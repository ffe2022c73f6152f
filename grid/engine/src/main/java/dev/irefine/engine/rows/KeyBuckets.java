package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The partitioning phase of a {@link HashJoin}: sends the first row of each key in a block to a
 * bucket chosen by hash. The inputs are a mask, {@code width} key columns and {@code carried} other
 * columns. A bucket has an entry for each row that it was sent, in row order. An entry holds the
 * row's address, how many rows of its block have the key, and its key and carried cells.
 */
record KeyBuckets(int blocks, int width, int carried) implements Exchange {
  /** The number of vectors before the cells: the addresses and the counts. */
  static final int HEADER_VECTORS = 2;

  /** At each key's first entry in a bucket, how many rows have that key in all blocks. */
  static Vector totals(List<Vector> bucket, int[] firsts) {
    long[] counts = NumberVector.longsOf(bucket.get(1));
    var totals = new long[counts.length];
    for (int entry = 0; entry < counts.length; entry++) {
      totals[firsts[entry]] += counts[entry];
    }
    return new NumberVector(totals);
  }

  @Override
  public int outputs() {
    return HEADER_VECTORS + width + carried;
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    var keys = new KeyTable(block.inputs().subList(1, 1 + width));
    int[] firsts = keys.add(BitVector.copyTrueRows(block.input(0)).stream());
    var counts = new long[firsts.length];
    Arrays.stream(firsts).filter(first -> first != Vector.NO_ROW).forEach(first -> counts[first]++);
    var addresses = new long[firsts.length];
    Arrays.setAll(addresses, row -> RowAddress.of(block.index(), row));
    var vectors =
        new ArrayList<Vector>(List.of(new NumberVector(addresses), new NumberVector(counts)));
    vectors.addAll(ShuffleBlocks.from(1, block.inputs()));
    return ShuffleBlocks.route(
        vectors,
        IntStream.range(0, firsts.length).filter(row -> firsts[row] == row),
        row -> keys.bucketOf(row, blocks));
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> shuffleBlocks) {
    return ShuffleBlocks.join(shuffleBlocks, outputs());
  }
}
