package dev.irefine.analysis.clustering;

/** A way to find clusters, with its settings. */
public interface Clusterer {
  Clusters find(DistinctValues values, Watcher watcher);

  /** Hears how far the work has come, on the thread that asked for it. */
  @FunctionalInterface
  interface Watcher {
    void report(String activity, long done, long total);
  }
}
