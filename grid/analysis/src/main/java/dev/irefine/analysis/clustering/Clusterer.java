package dev.irefine.analysis.clustering;

/** A way to find clusters, with its settings. */
public interface Clusterer {
  Clusters find(DistinctValues values, ProgressListener listener);

  /** Receives progress, on the thread that called {@link #find}. */
  @FunctionalInterface
  interface ProgressListener {
    void report(String activity, long done, long total);
  }
}
