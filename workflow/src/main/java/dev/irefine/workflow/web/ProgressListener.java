package dev.irefine.workflow.web;

/** Shows how the asking goes. */
public interface ProgressListener {
  ProgressListener NOBODY = aggregator -> {};

  /** Called very often, so it must be cheap. */
  void progress(RequestCounts aggregator);

  /** The end of a background job, in a sentence. */
  default void ended(String how) {}

  /** A watcher of its own for a background job, which outlives the cell. */
  default ProgressListener forJob() {
    return NOBODY;
  }
}
