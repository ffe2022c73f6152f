package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.Exchange;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Sends each entry of a bucket back to the block that it came from. The first input holds the
 * entries' {@link RowAddress}es.
 */
record ReturnToSource(int blocks, int outputs) implements Exchange {
  @Override
  public Map<Integer, List<Vector>> scatter(Block block) {
    return ShuffleBlocks.reply(block.inputs(), IntStream.range(0, block.input(0).size()));
  }

  @Override
  public List<Vector> gather(int block, List<List<Vector>> shuffleBlocks) {
    return ShuffleBlocks.join(shuffleBlocks, outputs);
  }
}
