package dev.irefine.magics.view.history;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.model.json.JsonFields;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.ColumnList;
import dev.irefine.workflow.history.StepSummary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes the history graph as JSON, so that JupyterLab can draw it in its own theme. */
final class GraphJson {
  private GraphJson() {}

  /**
   * For each column, from left to right: its names, its first and last steps, and how steps use it.
   * A column that a step adds is listed right after its left neighbour at that step.
   */
  static ArrayNode of(HistoryGraph drawing) {
    Set<ColumnId> drawn =
        GraphSection.of(drawing).stream()
            .flatMap(section -> section.ids().stream())
            .collect(toSet());
    var ids = new ArrayList<ColumnId>();
    for (StepSummary step : drawing.steps()) {
      for (ColumnList columns : List.of(step.before(), step.after())) {
        int next = 0;
        for (ColumnId id : Lanes.of(columns, drawn).ids()) {
          if (!ids.contains(id)) {
            ids.add(next, id);
          }
          next = ids.indexOf(id) + 1;
        }
      }
    }
    ArrayNode json = JsonFields.array(List.of());
    ids.forEach(id -> json.add(of(id, drawing.steps())));
    return json;
  }

  private static ObjectNode of(ColumnId id, List<StepSummary> steps) {
    var names = new LinkedHashSet<String>();
    ObjectNode json = JsonFields.object();
    ArrayNode uses = json.putArray("uses");
    for (StepSummary step : steps) {
      Lanes before = Lanes.of(step.before(), Set.of(id));
      Lanes after = Lanes.of(step.after(), Set.of(id));
      names.addAll(before.names());
      names.addAll(after.names());
      if (!before.ids().isEmpty() || !after.ids().isEmpty()) {
        json.put("first", json.path("first").asInt(step.number())).put("last", step.number());
        use(step, before, after)
            .ifPresent(use -> uses.addObject().put("step", step.number()).put("use", use));
      }
    }
    return json.set("names", JsonFields.array(names));
  }

  /** How a step uses a column. {@code before} and {@code after} hold only that column. */
  private static Optional<String> use(StepSummary step, Lanes before, Lanes after) {
    Footprint footprint = step.footprint();
    if (before.ids().isEmpty()) {
      return Optional.of("adds");
    } else if (after.ids().isEmpty()) {
      return Optional.of("removes");
    } else if (!before.names().equals(after.names())) {
      return Optional.of("renames");
    } else if (footprint.kind() == StepKind.REARRANGE_COLUMNS) {
      return step.touched().containsAll(before.ids()) ? Optional.of("moves") : Optional.empty();
    } else if (isAmong(footprint.writes(), after)) {
      return Optional.of("changes");
    } else if (isAmong(footprint.reads(), before)) {
      return Optional.of("reads");
    }
    return isAmong(footprint.filters(), before) ? Optional.of("filters") : Optional.empty();
  }

  private static boolean isAmong(Set<Resource> resources, Lanes lane) {
    return resources.stream()
        .anyMatch(
            resource -> resource.equals(Resource.EVERY_COLUMN) || lane.idOf(resource).isPresent());
  }
}
