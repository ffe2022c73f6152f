package dev.irefine.workflow.history;

/** What a rewrite does when two steps conflict. */
public enum ConflictPolicy {
  REFUSE,
  /** Goes ahead, though the result may change. */
  FORCE,
  /** For an undo: takes out the steps that depend on the undone one too. */
  CASCADE
}
