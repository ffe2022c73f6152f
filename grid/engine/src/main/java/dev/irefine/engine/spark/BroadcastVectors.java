package dev.irefine.engine.spark;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.broadcast.Broadcast;

/**
 * Vectors that the driver has made, for any task to read. Spark moves them to disk when memory is
 * short.
 */
public final class BroadcastVectors implements Serializable {
  private static final long serialVersionUID = 1;

  private final Broadcast<Shuffle.Parcel> shuffleBlock;

  BroadcastVectors(Broadcast<Shuffle.Parcel> shuffleBlock) {
    this.shuffleBlock = shuffleBlock;
  }

  public List<Vector> vectors() {
    return shuffleBlock.value().vectors();
  }
}
