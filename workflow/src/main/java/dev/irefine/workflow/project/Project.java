package dev.irefine.workflow.project;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.OperationCall;
import java.util.ArrayList;
import java.util.List;

/**
 * One table being cleaned.
 *
 * @param earlier histories that a rewrite or a new step replaced, the latest last, for {@code
 *     %restore}. They keep their operations but not their cells.
 */
public record Project(
    String name,
    Provenance source,
    History history,
    List<History> earlier,
    List<OpenFacet> facets,
    Mode mode) {
  private static final int MAX_EARLIER = 100;

  public static Project of(String name, Provenance source, GridState loaded) {
    return new Project(name, source, History.of(loaded), List.of(), List.of(), Mode.ROWS);
  }

  /** The same table, history and facets as another project, which has never been saved. */
  public Project copyAs(String other) {
    var origin = new Provenance(source.place(), source.files(), source.writeBack());
    return new Project(other, origin, history, List.of(), facets, mode);
  }

  public GridState grid() {
    return history.grid();
  }

  /** The facets whose columns exist now. */
  public List<OpenFacet> activeFacets() {
    return facets.stream().filter(facet -> facet.at(history.present()).isPresent()).toList();
  }

  /** The same facets as {@link #activeFacets}, under their columns' present names. */
  public Selection selection() {
    return new Selection(
        facets.stream().flatMap(facet -> facet.at(history.present()).stream()).toList(), mode);
  }

  /** For a change of history that loses no step. */
  public Project withHistory(History next) {
    return new Project(name, source, next, earlier, facets, mode);
  }

  /** For a change of history that {@code %restore} can take back. */
  public Project displacingHistory(History next) {
    var kept =
        new ArrayList<>(
            earlier.subList(Math.max(0, earlier.size() + 1 - MAX_EARLIER), earlier.size()));
    kept.add(history);
    return new Project(name, source, next, kept, facets, mode);
  }

  /** Applies one more step. Steps that could have been redone go to the earlier histories. */
  public Project then(OperationCall call) {
    History next = history.then(call);
    return history.undone().isEmpty() ? withHistory(next) : displacingHistory(next);
  }

  public Project withSource(Provenance other) {
    return new Project(name, other, history, earlier, facets, mode);
  }

  public Project withFacets(List<OpenFacet> others) {
    return new Project(name, source, history, earlier, List.copyOf(others), mode);
  }

  public Project withMode(Mode other) {
    return new Project(name, source, history, earlier, facets, other);
  }
}
