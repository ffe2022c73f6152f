package dev.irefine.magics.view;

/** Where a cell's displays go. */
public interface Output {
  void display(Display display);

  /** The value of an expression that reads no table. */
  void result(Display display);

  /** Shows a display at once, or replaces the one of the same id. */
  void progress(String id, Display display);
}
