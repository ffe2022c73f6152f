package dev.irefine.magics.run;

import dev.irefine.magics.syntax.Statement;

/** Gives statements their meaning. */
public interface Interpreter {
  void execute(Statement statement, MagicContext context);

  /** Whether a statement is sure to leave the workspace as it is. */
  boolean onlyLooks(Statement statement);
}
