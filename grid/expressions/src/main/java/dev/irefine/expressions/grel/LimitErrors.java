package dev.irefine.expressions.grel;

import dev.irefine.model.cell.CellError;

/**
 * Turns an exceeded limit into an error cell, so that one runaway row does not fail the whole step.
 */
final class LimitErrors {
  private LimitErrors() {}

  /**
   * The error for passing a limit, of the language or of the machine.
   *
   * @param where a function's name, or a phrase for the whole expression
   */
  static CellError toError(String where, Throwable thrown) {
    if (thrown instanceof StackOverflowError) {
      return new CellError(where + " ran out of stack. In a regex, prefer [ab]* to (a|b)*");
    } else if (thrown instanceof OutOfMemoryError) {
      return new CellError(where + " ran out of memory");
    }
    return new CellError(where + " went too far: " + thrown.getMessage());
  }
}
