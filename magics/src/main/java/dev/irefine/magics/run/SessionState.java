package dev.irefine.magics.run;

import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.project.Workspace;
import java.util.List;

/**
 * All that a session holds between two requests. The workspace is always what the journal's applied
 * statements give. So it is what Run All would give exactly if those are the notebook's statements.
 */
public record SessionState(Workspace workspace, Journal journal, CellOrder order) {
  public SessionState withOrder(CellOrder other) {
    return new SessionState(workspace, journal, other);
  }

  public SessionState withJournal(Journal other) {
    return new SessionState(workspace, other, order);
  }

  /** Whether the workspace is what running the notebook from the top to some point would give. */
  public boolean followsNotebook() {
    List<Statement> applied = Journal.statements(journal.applied());
    return order.changes().stream().limit(applied.size()).toList().equals(applied);
  }
}
