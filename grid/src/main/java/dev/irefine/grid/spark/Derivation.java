package dev.irefine.grid.spark;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.util.KnownSizeEstimation;

/**
 * How to make the blocks of some sibling versions.
 *
 * @param rdds the RDD that stores each output of the function
 */
record Derivation(BlockFunction function, List<Version> inputs, List<Integer> rdds)
    implements Serializable, KnownSizeEstimation {

  /** Left to measure this, Spark would follow the inputs and charge it for the whole cache. */
  @Override
  public long estimatedSize() {
    return 1024;
  }
}
