package dev.irefine.workflow.operation;

import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.model.error.Words;
import java.util.List;

/**
 * The effect of a step that gives the table another shape.
 *
 * @param columns the columns that it made
 */
public record ShapeEffect(String did, List<String> columns) implements Effect {
  @Override
  public Report measure(GridState before, GridState after) {
    String shape =
        Words.count(after.rows().count(), "row")
            + " of "
            + Words.count(after.columns().size(), "column");
    boolean marked =
        before.rows().keep(Masks.or(before.engine(), before.stars(), before.flags())).count() > 0;
    return new Report(
        did + ", leaving " + shape,
        marked ? List.of("The new rows have no stars or flags, as in OpenRefine.") : List.of(),
        columns,
        null);
  }
}
