package dev.irefine.grid.fault;

/** The user interrupted the work in hand. */
public final class Interruption extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Interruption() {
    super("Interrupted. The history and the facets are as they were before this cell.");
  }

  /** Ends a long loop once its thread has been interrupted. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Interruption();
    }
  }
}
