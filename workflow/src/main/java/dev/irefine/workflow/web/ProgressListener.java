package dev.irefine.workflow.web;

/** Is told the progress of a step's requests. */
public interface ProgressListener {
  ProgressListener NONE = counts -> {};

  /** Called very often, so it must be cheap. */
  void progress(RequestCounts counts);

  /** The end of a background job, in a sentence. */
  default void ended(String how) {}

  /** A separate listener for a background job, which outlives the cell. */
  default ProgressListener forJob() {
    return NONE;
  }
}
