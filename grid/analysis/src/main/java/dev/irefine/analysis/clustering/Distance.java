package dev.irefine.analysis.clustering;

import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** How far apart two values are, in either order. Part of a memo key, so best a record. */
public interface Distance extends Serializable {
  /** Prepares some values to be compared with many others, on one thread. */
  Sieve over(List<String> values, double radius);

  /** Finds which of its values are near another. */
  @FunctionalInterface
  interface Sieve {
    /**
     * Compares one value with some of its own.
     *
     * @param candidates the positions of the values to consider, which it may change
     * @return those within the radius of {@code probe}
     */
    IntStream near(String probe, BitSet candidates);
  }
}
