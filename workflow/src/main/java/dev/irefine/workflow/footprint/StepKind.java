package dev.irefine.workflow.footprint;

/** The shape of a step, as the history graph draws it. */
public enum StepKind {
  TRANSFORM,
  ADD_COLUMNS,
  REARRANGE_COLUMNS,
  /** Removes or reorders rows. */
  ROWS,
  /** May do anything, and so cannot swap with any other step. */
  OPAQUE
}
