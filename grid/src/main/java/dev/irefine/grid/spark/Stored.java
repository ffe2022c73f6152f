package dev.irefine.grid.spark;

import dev.irefine.grid.vector.Vector;
import java.io.Serializable;
import org.apache.spark.util.KnownSizeEstimation;

/** A vector in Spark's cache, which is told its size so as not to walk it. */
record Stored(Vector vector) implements Serializable, KnownSizeEstimation {
  @Override
  public long estimatedSize() {
    return 128 + vector.bytes();
  }
}
