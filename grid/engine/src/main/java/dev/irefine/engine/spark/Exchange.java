package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Moves rows between blocks through a Spark shuffle. Like a {@link BlockFunction}, it is its own
 * memo key.
 */
public interface Exchange extends Serializable {
  /** How many blocks the new versions have: at least one. */
  int blocks();

  int outputs();

  /** What a block sends, by the index of the new block that is to get it. */
  Map<Integer, List<Vector>> scatter(Block block);

  /**
   * Makes a new block from what was sent to it, in the order of the senders; that may be nothing.
   */
  List<Vector> gather(int block, List<List<Vector>> shuffleBlocks);
}
