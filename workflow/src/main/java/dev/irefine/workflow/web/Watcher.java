package dev.irefine.workflow.web;

/** Shows how the asking goes. */
public interface Watcher {
  Watcher NOBODY = tally -> {};

  /** Called very often, so it must be cheap. */
  void progress(Tally tally);

  /** The end of a background job, in a sentence. */
  default void ended(String how) {}

  /** A watcher of its own for a background job, which outlives the cell. */
  default Watcher forJob() {
    return NOBODY;
  }
}
