package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;

/**
 * Makes a block of new versions from the same block of others.
 *
 * <p>A function is its own memo key: two that are equal, on the same inputs, share one result.
 * Write it as a record that holds all that it observes, and the key cannot miss anything. It runs
 * on several threads at once, and again whenever a block has been lost, with the same result.
 */
public interface BlockFunction extends Serializable {
  /** One vector for each of {@link #outputs}. */
  List<Vector> compute(Block block);

  default int outputs() {
    return 1;
  }

  /** The versions that it reaches through {@link Block#read}, to be kept as long as its own. */
  default List<ColumnVersion> consults() {
    return List.of();
  }
}
