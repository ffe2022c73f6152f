package dev.irefine.workflow.operation.projects;

import java.util.Locale;

/** Which rows a join keeps. */
public enum JoinType {
  /** The rows that match. */
  INNER,
  /** Every row of this project. */
  LEFT,
  /** Every row of both projects. */
  FULL,
  /** The rows of this project that match none. It adds no columns. */
  ANTI;

  String keyword() {
    return name().toLowerCase(Locale.ROOT);
  }
}
