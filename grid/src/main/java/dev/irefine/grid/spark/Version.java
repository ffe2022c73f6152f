package dev.irefine.grid.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One immutable column of vectors: a persisted RDD with a partition for each block.
 *
 * <p>The handle is small however long the history behind it. How to make the blocks does not travel
 * with it, and is looked up only on a cache miss, because Spark's own lineage overflows the stack
 * after some 250 steps.
 */
public final class Version implements Serializable {
  private static final long serialVersionUID = 1;

  private final int rdd;
  private final int output;
  private final int blocks;
  private final long derivation;

  /** On the driver, keeps the derivation findable and its RDDs from Spark's cleaner. */
  @SuppressWarnings("UnusedVariable")
  private final transient Object anchor;

  Version(int rdd, int output, int blocks, long derivation, Object anchor) {
    this.rdd = rdd;
    this.output = output;
    this.blocks = blocks;
    this.derivation = derivation;
    this.anchor = anchor;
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
    return Derivations.find(derivation);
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
