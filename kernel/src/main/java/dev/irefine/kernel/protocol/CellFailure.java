package dev.irefine.kernel.protocol;

/** A cell ended early. The message is all that the user sees. */
public final class CellFailure extends Exception {
  private static final long serialVersionUID = 1;

  private final String name;

  /**
   * @param name the kind of failure, for programs that run notebooks
   */
  public CellFailure(String name, String message) {
    super(message);
    this.name = name;
  }

  String name() {
    return name;
  }
}
