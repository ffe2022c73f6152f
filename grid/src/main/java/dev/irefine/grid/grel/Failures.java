package dev.irefine.grid.grel;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.fault.Interruption;
import java.util.Objects;

/** Keeps a failure in its cell. */
final class Failures {
  private Failures() {}

  /**
   * The error for what was thrown in {@code where}. Only an interruption goes on.
   *
   * @param where a function's name, or a phrase for the whole expression
   */
  static CellError toError(String where, Throwable thrown) {
    if (thrown instanceof Interruption interruption) {
      throw interruption;
    } else if (thrown instanceof StackOverflowError) {
      return new CellError(where + " ran out of stack. In a regex, prefer [ab]* to (a|b)*");
    } else if (thrown instanceof OutOfMemoryError) {
      return new CellError(where + " ran out of memory");
    }
    String reason = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString());
    return new CellError(where + " failed: " + reason.lines().findFirst().orElse(""));
  }
}
