package dev.irefine.magics.view.history;

import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Stage;
import dev.irefine.workflow.history.Wire;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the wires run between two steps: the columns in their order, after the stars and the flags
 * if any step uses them.
 */
record Lanes(List<Wire> wires, List<String> names) {
  private static final Map<Resource, Wire> HIDDEN =
      Map.of(Resource.STARS, new Wire(0, -1), Resource.FLAGS, new Wire(0, -2));

  /** The hidden columns that some applied step writes. */
  static List<Resource> hiddenIn(History history) {
    return Stream.of(Resource.STARS, Resource.FLAGS)
        .filter(
            marks ->
                history.applied().stream()
                    .anyMatch(step -> step.footprint().writes().contains(marks)))
        .toList();
  }

  static Lanes of(Stage stage, List<Resource> hidden) {
    return new Lanes(
        Stream.concat(hidden.stream().map(HIDDEN::get), stage.wires().stream()).toList(),
        Stream.concat(
                hidden.stream().map(marks -> marks.equals(Resource.STARS) ? "(stars)" : "(flags)"),
                stage.grid().names().stream())
            .toList());
  }

  /** The wire of a column or of a hidden column, if it runs here. */
  Optional<Wire> wireOf(Resource resource) {
    if (resource.isColumn()) {
      int lane = names.lastIndexOf(resource.column());
      return lane < 0 ? Optional.empty() : Optional.of(wires.get(lane));
    }
    return Optional.ofNullable(HIDDEN.get(resource)).filter(wires::contains);
  }

  int laneOf(Wire wire) {
    return wires.indexOf(wire);
  }
}
