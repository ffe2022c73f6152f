package dev.irefine.engine.state;

/** Whether a selection takes single rows, or whole records. */
public enum Mode {
  ROWS("row-based"),
  RECORDS("record-based");

  private final String json;

  Mode(String json) {
    this.json = json;
  }

  /** OpenRefine's name for it. */
  public String json() {
    return json;
  }
}
