package dev.irefine.magics.run;

import dev.irefine.magics.reference.NumberedReference;
import dev.irefine.magics.syntax.Statement;
import java.util.List;

/** Executes statements. An interface, so that this package does not depend on the magics. */
public interface Interpreter {
  void execute(Statement statement, MagicContext context);

  /** Whether a statement is sure to leave the workspace as it is. */
  boolean isReadOnly(Statement statement);

  /** Whether a statement checks the table, as {@code %assert} does. */
  boolean isCheck(Statement statement);

  /** Whether a statement makes a step that asks no web service. */
  boolean isLocalStep(Statement statement);

  /** Whether a batch notebook needs the statement, although it makes no step and loads nothing. */
  boolean isKeptInBatchJobs(Statement statement);

  /** Whether a statement writes or checks the table, and so must see it as Run All would. */
  boolean runsAtItsCell(Statement statement);

  /** Whether a statement may act on the selected rows. */
  boolean usesSelection(Statement statement);

  /** The numbers of steps and rows in a statement that may change the workspace. */
  List<NumberedReference> references(Statement statement);
}
