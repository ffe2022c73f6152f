package dev.irefine.expressions.grel.value;

/** Stops a runaway expression before it takes the memory that other cells need. */
public final class ValueLimits {
  public static final int MAX_ELEMENTS = 5_000_000;
  public static final int MAX_CHARACTERS = 50_000_000;

  private ValueLimits() {}

  public static void checkArray(long elements) {
    if (elements > MAX_ELEMENTS) {
      throw new Exceeded("an array may hold at most 5 million elements, nested ones included");
    }
  }

  public static void checkText(long characters) {
    if (characters > MAX_CHARACTERS) {
      throw new Exceeded("a string may hold at most 50 million characters");
    }
  }

  /** Its message is worded for the user. */
  public static final class Exceeded extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private Exceeded(String limit) {
      super(limit);
    }
  }
}
