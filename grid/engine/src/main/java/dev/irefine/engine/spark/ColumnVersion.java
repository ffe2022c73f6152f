package dev.irefine.engine.spark;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One immutable column of vectors: a persisted RDD with a partition for each block.
 *
 * <p>This object is a small handle, however long the history behind it. The {@link Derivation} that
 * computes the blocks is not serialized with it, and is looked up only on a cache miss. Spark's own
 * lineage would overflow the stack after some 250 steps.
 */
public final class ColumnVersion implements Serializable {
  private static final long serialVersionUID = 1;

  private final int rdd;
  private final int output;
  private final int blocks;
  private final int root;
  private final long derivation;

  /**
   * On the driver, a strong reference to the derivation and its RDDs. Without it, {@link
   * Derivations} would forget the first and Spark's cleaner would delete the others.
   */
  @SuppressWarnings("UnusedVariable")
  private final transient Object keepAlive;

  ColumnVersion(int rdd, int output, int blocks, int root, long derivation, Object keepAlive) {
    this.root = root;
    this.rdd = rdd;
    this.output = output;
    this.blocks = blocks;
    this.derivation = derivation;
    this.keepAlive = keepAlive;
  }

  /** At least one, though a block may have no rows. */
  public int blocks() {
    return blocks;
  }

  List<Integer> allBlocks() {
    return IntStream.range(0, blocks).boxed().toList();
  }

  /** The RDD that decided which executor holds each block: that of the last load or exchange. */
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
