package dev.irefine.grid.spark;

import dev.irefine.grid.vector.Vector;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.broadcast.Broadcast;

/**
 * Vectors that the driver has made, for any task to read. Spark moves them to disk when memory is
 * short.
 */
public final class Shared implements Serializable {
  private static final long serialVersionUID = 1;

  private final Broadcast<Shuffle.Parcel> parcel;

  Shared(Broadcast<Shuffle.Parcel> parcel) {
    this.parcel = parcel;
  }

  public List<Vector> vectors() {
    return parcel.value().vectors();
  }
}
