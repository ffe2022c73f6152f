package dev.irefine.workflow.project;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.Snapshot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A facet that the user has open. It refers to its columns by id, so it follows a rename. It is
 * inactive while one of its columns is removed, and becomes active again on undo.
 *
 * @param ids the id of each column, by the name that {@code facet} has for it
 * @param sample about how many rows to count, or 0 for all
 */
public record OpenFacet(Facet facet, Map<String, ColumnId> ids, long sample) {

  /** Refuses a facet on a column that the grid does not have. */
  public static OpenFacet on(Snapshot snapshot, Facet facet, long sample) {
    var ids = new HashMap<String, ColumnId>();
    for (ColumnExpression input : facet.inputs()) {
      input
          .columns()
          .forEach(
              column ->
                  ids.put(column, snapshot.columns().ids().get(snapshot.grid().indexOf(column))));
    }
    return new OpenFacet(facet, ids, sample);
  }

  /** The facet under the names that its columns have in a snapshot, if they are all there. */
  public Optional<Facet> at(Snapshot snapshot) {
    var names = new HashMap<String, String>();
    for (var id : ids.entrySet()) {
      Optional<String> name = snapshot.columns().nameOf(id.getValue());
      if (name.isEmpty()) {
        return Optional.empty();
      } else if (!name.get().equals(id.getKey())) {
        names.put(id.getKey(), name.get());
      }
    }
    return Optional.of(names.isEmpty() ? facet : facet.rename(names));
  }
}
