package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.engine.spark.RoutedRows;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The probe phase of a {@link HashJoin}: looks up a bucket of left keys in the same bucket of right
 * keys, both from {@link KeyBuckets}. Each match is sent back to the block of its left row. A match
 * holds the left row's address, the address of the first matching right row, the number of matching
 * right rows, and the carried cells of the first.
 */
record KeyProbe(int blocks, int width, int carried) implements Exchange {
  /** The number of vectors before the carried cells: two of addresses, and the counts. */
  static final int HEADER_VECTORS = 3;

  @Override
  public int outputs() {
    return HEADER_VECTORS + carried;
  }

  @Override
  public RoutedRows scatter(Block block) {
    int keysEnd = KeyBuckets.HEADER_VECTORS + width;
    List<Vector> right = ShuffleBlocks.from(keysEnd, block.inputs());
    var table = new KeyTable(right.subList(KeyBuckets.HEADER_VECTORS, keysEnd));
    long[] counts = NumberVector.longsOf(right.get(1));
    int[] firsts = table.add(IntStream.range(0, counts.length));
    var totals = new long[counts.length];
    for (int entry = 0; entry < counts.length; entry++) {
      totals[firsts[entry]] += counts[entry];
    }
    var replies = new ArrayList<>(List.of(right.get(0), new NumberVector(totals)));
    replies.addAll(ShuffleBlocks.from(keysEnd, right));
    int[] found = table.find(block.inputs().subList(KeyBuckets.HEADER_VECTORS, keysEnd));
    var matches = new ArrayList<>(List.of(block.input(0)));
    matches.addAll(ShuffleBlocks.take(replies, found));
    return ShuffleBlocks.reply(
        matches, IntStream.range(0, found.length).filter(entry -> found[entry] != Vector.NO_ROW));
  }
}
