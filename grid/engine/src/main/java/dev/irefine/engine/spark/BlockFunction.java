package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;

/**
 * Computes one block of new column versions from the same block of its input versions.
 *
 * <p>A function is its own cache key: equal functions on the same inputs share one result. Write it
 * as a record whose components are all that it depends on, so that the key is complete. It must be
 * deterministic and thread-safe, since it runs on several threads at once, and again whenever a
 * block has been lost.
 */
public interface BlockFunction extends Serializable {
  /** One vector for each of {@link #outputs}. */
  List<Vector> compute(Block block);

  default int outputs() {
    return 1;
  }

  /**
   * The versions that the function reads through {@link Block#read}. The engine keeps them cached
   * for as long as it keeps the outputs.
   */
  default List<ColumnVersion> otherInputs() {
    return List.of();
  }

  /**
   * Whether computing a block again costs about as little as storing it. The engine may then forget
   * the outputs at any time. That is never safe for a user's code, which may give other results.
   */
  default boolean isCheap() {
    return false;
  }
}
