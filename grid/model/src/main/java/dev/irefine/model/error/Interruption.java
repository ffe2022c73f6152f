package dev.irefine.model.error;

/** The user interrupted the running cell. */
public final class Interruption extends RuntimeException {
  private static final long serialVersionUID = 1;

  private static final String MESSAGE =
      "Interrupted. The history and the facets are as they were before this cell.";

  public Interruption() {
    super(MESSAGE);
  }

  /** With a description of what the work had already changed outside the kernel, as on a server. */
  public Interruption(String sideEffects) {
    super(MESSAGE + "\n" + sideEffects);
  }

  /** Ends a long loop once its thread has been interrupted. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new Interruption();
    }
  }
}
