package dev.irefine.engine.spark;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One immutable column of vectors: a persisted RDD with a partition for each block.
 *
 * <p>The handle is small however long the history behind it. How to make the blocks does not travel
 * with it, and is looked up only on a cache miss, because Spark's own lineage overflows the stack
 * after some 250 steps.
 */
public final class ColumnVersion implements Serializable {
  private static final long serialVersionUID = 1;

  private final int rdd;
  private final int output;
  private final int blocks;
  private final int root;
  private final long derivation;

  /** On the driver, keeps the derivation findable and its RDDs from Spark's cleaner. */
  @SuppressWarnings("UnusedVariable")
  private final transient Object anchor;

  ColumnVersion(int rdd, int output, int blocks, int root, long derivation, Object anchor) {
    this.root = root;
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

  List<Integer> allBlocks() {
    return IntStream.range(0, blocks).boxed().toList();
  }

  /** The RDD that laid its blocks out: that of the load or the exchange behind it. */
  int root() {
    return root;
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
    return other instanceof ColumnVersion version && rdd == version.rdd;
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
