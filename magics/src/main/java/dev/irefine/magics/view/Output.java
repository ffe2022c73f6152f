package dev.irefine.magics.view;

/** Where a cell's displays go. */
public interface Output {
  Output NOWHERE =
      new Output() {
        @Override
        public void display(Display display) {}

        @Override
        public void result(Display display) {}

        @Override
        public void progress(String id, Display display) {}
      };

  void display(Display display);

  /** The value of an expression that reads no table. */
  void result(Display display);

  /** Shows a display at once, or replaces the one of the same id. */
  void progress(String id, Display display);
}
