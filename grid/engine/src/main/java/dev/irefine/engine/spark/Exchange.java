package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Moves rows between blocks through a Spark shuffle: each old block scatters its rows, and each new
 * block gathers what it was sent. Like a {@link BlockFunction}, an exchange is its own cache key.
 */
public interface Exchange extends Serializable {
  /** How many blocks the new versions have: at least one. */
  int blocks();

  int outputs();

  /** The rows that a block sends, by the index of the new block that receives them. */
  Map<Integer, List<Vector>> scatter(Block block);

  /**
   * Builds a new block from the shuffle blocks sent to it, which are in the order of their senders.
   * The list may be empty.
   */
  List<Vector> gather(int block, List<List<Vector>> shuffleBlocks);
}
