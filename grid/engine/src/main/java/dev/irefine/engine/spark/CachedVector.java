package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import org.apache.spark.util.KnownSizeEstimation;

/**
 * A vector in Spark's cache. It reports its size, so that Spark need not measure it by reflection.
 */
record CachedVector(Vector vector) implements Serializable, KnownSizeEstimation {
  @Override
  public long estimatedSize() {
    return 128 + vector.bytes();
  }
}
