package dev.irefine.workflow.operation;

import dev.irefine.engine.state.GridState;
import java.util.List;

/**
 * Marks a step whose answers are still on their way. Its grid has the columns, but not yet the
 * cells.
 */
public record PendingEffect(String title) implements Effect {
  @Override
  public Report measure(GridState before, GridState after) {
    return new Report(
        "pending in the background (" + title.replace("\"", "") + ")",
        List.of(),
        List.of(),
        after.rows().constant(false));
  }
}
