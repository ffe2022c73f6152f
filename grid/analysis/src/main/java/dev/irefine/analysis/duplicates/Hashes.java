package dev.irefine.analysis.duplicates;

/** Hashes that are the same in every JVM, for sampling and for partitioning. */
final class Hashes {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  static long mix(long hash, long value) {
    long mixed = (hash * 31 + value + 1) * GOLDEN_RATIO;
    mixed = (mixed ^ (mixed >>> Integer.SIZE)) * GOLDEN_RATIO;
    return mixed ^ (mixed >>> Integer.SIZE);
  }

  /** The hash as a number from 0 up to 1. */
  static double fraction(long hash) {
    return (hash >>> 11) * 0x1p-53;
  }

  static int bucket(long hash, int buckets) {
    return Math.floorMod(hash, buckets);
  }
}
