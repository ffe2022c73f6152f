package dev.irefine.workflow.project;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.Snapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A facet that the user has open. It holds on to its columns by their wires, so it follows a
 * rename, sleeps while a column is gone, and comes back on undo.
 *
 * @param wires for each column, under the name that {@code facet} has for it
 * @param sample about how many rows to count, or 0 for all
 */
public record OpenFacet(Facet facet, Map<String, ColumnId> wires, long sample) {

  /** Refuses a facet on a column that the grid does not have. */
  public static OpenFacet on(Snapshot stage, Facet facet, long sample) {
    var wires = new HashMap<String, ColumnId>();
    for (ColumnExpression reading : facet.inputs()) {
      reading
          .columns()
          .forEach(
              column ->
                  wires.put(column, stage.columns().wires().get(stage.grid().indexOf(column))));
    }
    return new OpenFacet(facet, wires, sample);
  }

  /** The facet under the names that its columns have at a stage, if they are all there. */
  public Optional<Facet> at(Snapshot stage) {
    var names = new HashMap<String, String>();
    for (var wire : wires.entrySet()) {
      Optional<String> name = stage.columns().nameOf(wire.getValue());
      if (name.isEmpty()) {
        return Optional.empty();
      } else if (!name.get().equals(wire.getKey())) {
        names.put(wire.getKey(), name.get());
      }
    }
    return Optional.of(names.isEmpty() ? facet : facet.rename(names));
  }
}
