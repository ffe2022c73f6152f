package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import org.apache.spark.util.KnownSizeEstimation;

/** A vector in Spark's cache, which is told its size so as not to walk it. */
record CachedVector(Vector vector) implements Serializable, KnownSizeEstimation {
  @Override
  public long estimatedSize() {
    return 128 + vector.bytes();
  }
}
