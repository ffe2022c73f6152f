package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Looks up a bucket of our keys in the same bucket of theirs, both from {@link KeyBuckets}, and
 * sends each match back to the block that asked. An answer holds: the address that asked, that of
 * their first matching row, how many of their rows match, and that row's carried cells.
 */
record KeyProbe(int blocks, int width, int carried) implements Exchange {
  /** The vectors of an answer before the carried cells. */
  static final int OWN_VECTORS = 3;

  @Override
  public int outputs() {
    return OWN_VECTORS + carried;
  }

  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    int keysEnd = KeyBuckets.OWN_VECTORS + width;
    List<Vector> theirs = ShuffleBlocks.from(keysEnd, block.inputs());
    var keys = new KeyTable(theirs.subList(KeyBuckets.OWN_VECTORS, keysEnd));
    int[] firsts = keys.add(IntStream.range(0, theirs.get(0).size()));
    int[] found = keys.find(block.inputs().subList(KeyBuckets.OWN_VECTORS, keysEnd));
    Vector totals = KeyBuckets.totals(theirs, firsts);
    var answers =
        new ArrayList<>(List.of(block.input(0), theirs.get(0).take(found), totals.take(found)));
    answers.addAll(ShuffleBlocks.take(ShuffleBlocks.from(keysEnd, theirs), found));
    return ShuffleBlocks.reply(
        answers, IntStream.range(0, found.length).filter(entry -> found[entry] != Vector.NO_ROW));
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> shuffleBlocks) {
    return ShuffleBlocks.join(shuffleBlocks, outputs());
  }
}
