package dev.irefine.magics.run;

import dev.irefine.magics.syntax.Statement;

/** Executes statements. An interface, so that this package does not depend on the magics. */
public interface Interpreter {
  void execute(Statement statement, MagicContext context);

  /** Whether a statement is sure to leave the workspace as it is. */
  boolean isReadOnly(Statement statement);

  /** Whether a batch notebook needs the statement, although it makes no step and loads nothing. */
  boolean isKeptInBatchJobs(Statement statement);
}
