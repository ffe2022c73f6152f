package dev.irefine.grid.spark;

import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/**
 * One immutable column of vectors: a persisted RDD with a partition for each block.
 *
 * <p>The handle is small however long the history behind it. How to make the blocks stands in a
 * broadcast that is opened only on a cache miss, because Spark's own lineage overflows the stack
 * after some 250 steps.
 */
public final class Version implements Serializable {
  private static final long serialVersionUID = 1;

  private final int rdd;
  private final int output;
  private final int blocks;
  private final Broadcast<Derivation> derivation;

  Version(int rdd, int output, int blocks, Broadcast<Derivation> derivation) {
    this.rdd = rdd;
    this.output = output;
    this.blocks = blocks;
    this.derivation = derivation;
  }

  /** At least one, though a block may have no rows. */
  public int blocks() {
    return blocks;
  }

  int rdd() {
    return rdd;
  }

  int output() {
    return output;
  }

  Derivation derivation() {
    return derivation.value();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Version version && rdd == version.rdd;
  }

  @Override
  public int hashCode() {
    return rdd;
  }

  @Override
  public String toString() {
    return "version " + rdd;
  }
}
