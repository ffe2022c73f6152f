package dev.irefine.workflow.operation;

import dev.irefine.engine.state.GridState;
import java.util.List;

/**
 * Marks a step that is still waiting for a service's answers. The step's grid has the new columns,
 * but their cells are not filled yet.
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
