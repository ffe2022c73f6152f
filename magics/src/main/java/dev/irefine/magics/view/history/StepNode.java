package dev.irefine.magics.view.history;

import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import dev.irefine.workflow.footprint.Resource;
import dev.irefine.workflow.footprint.StepKind;
import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.DependencyGraph.Flow;
import dev.irefine.workflow.history.DependencyGraph.Role;
import dev.irefine.workflow.history.StepSummary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Draws one step in its horizontal band of the graph. Lines move apart for new columns at the top
 * of the band, and close up at the bottom, so that a node always sits on straight lines.
 */
record StepNode(
    StepSummary step, Set<Flow> flows, Lanes before, Lanes after, ColumnLines lines, int top) {
  static final int HEIGHT = 44;
  static final String INK = "#24292f";

  private static final int RADIUS = 6;

  int middle() {
    return top + HEIGHT * 5 / 8;
  }

  /** Continues each column's line through the band. */
  void route() {
    boolean adds = !before.ids().containsAll(after.ids());
    for (int from = 0; from < before.ids().size(); from++) {
      ColumnId id = before.ids().get(from);
      int to = after.laneOf(id);
      if (to < 0) {
        lines.end(id, adds ? top + 6 : top + HEIGHT / 3);
      } else if (adds) {
        lines.shift(id, from, to, top + 4, middle() - 4);
      } else {
        lines.shift(id, from, to, top + HEIGHT / 3, top + HEIGHT);
      }
    }
    added().forEach(id -> lines.start(id, after.laneOf(id), middle()));
  }

  List<Html> shapes() {
    var shapes = new ArrayList<Html>();
    switch (step.footprint().kind()) {
      case TRANSFORM -> nodes(shapes, written());
      case ADD_COLUMNS -> nodes(shapes, added());
      case REARRANGE_COLUMNS -> rearrangement(shapes);
      case ROWS -> bar(shapes);
      case OPAQUE -> block(shapes);
    }
    if (step.footprint().kind() != StepKind.OPAQUE) {
      int y = added().isEmpty() ? top + HEIGHT / 3 : top + 6;
      before.ids().stream()
          .filter(id -> after.laneOf(id) < 0)
          .forEach(id -> shapes.add(cross(ColumnLines.x(before.laneOf(id)), y, lines.colour(id))));
    }
    return shapes;
  }

  private List<ColumnId> added() {
    return after.ids().stream().filter(id -> before.laneOf(id) < 0).toList();
  }

  private List<ColumnId> written() {
    return step.footprint().writes().stream()
        .flatMap(resource -> after.idOf(resource).stream())
        .distinct()
        .toList();
  }

  /**
   * The columns that the step reads, each with its role. The first role found for a column wins.
   */
  private Map<ColumnId, Role> sources() {
    var sources = new LinkedHashMap<ColumnId, Role>();
    flows.stream()
        .filter(flow -> flow.role() != Role.OVERWRITE)
        .forEach(
            flow ->
                before.idOf(flow.resource()).ifPresent(id -> sources.putIfAbsent(id, flow.role())));
    return sources;
  }

  private void nodes(List<Html> shapes, List<ColumnId> targets) {
    if (targets.isEmpty()) {
      return;
    }
    int x = ColumnLines.x(after.laneOf(targets.get(0)));
    int last = ColumnLines.x(after.laneOf(targets.get(targets.size() - 1)));
    sources()
        .forEach(
            (id, role) -> {
              if (!targets.contains(id)) {
                shapes.addAll(spline(ColumnLines.x(before.laneOf(id)), x, lines.colour(id), role));
              }
            });
    shapes.add(Svg.path("M%s %sH%s".formatted(x, middle(), last), INK, 2).empty());
    for (ColumnId id : targets) {
      int at = ColumnLines.x(after.laneOf(id));
      Html.Tag node =
          before.laneOf(id) < 0
              ? Svg.rect(at - RADIUS, middle() - RADIUS, 2 * RADIUS, 2 * RADIUS).with("rx", 2)
              : Svg.circle(at, middle(), RADIUS);
      shapes.add(
          node.with("fill", lines.colour(id))
              .with("stroke", "#fff")
              .with("stroke-width", 1.5)
              .empty());
    }
  }

  private List<Html> spline(int from, int to, String colour, Role role) {
    String data =
        "M%s %sC%s %s %s %s %s %s"
            .formatted(from, top + 3, from, middle() - 4, (from + to) / 2, middle(), to, middle());
    Html.Tag line = Svg.path(data, colour, 1.6);
    return List.of(
        (role == Role.FILTER ? line.with("stroke-dasharray", "4 3") : line).empty(),
        Svg.circle(from, top + 3, 2.6).with("fill", colour).empty());
  }

  private void rearrangement(List<Html> shapes) {
    for (String name : step.footprint().moves()) {
      after
          .idOf(Resource.cells(name))
          .ifPresent(
              id ->
                  shapes.add(
                      ring(ColumnLines.x(before.laneOf(id)), top + HEIGHT / 3, lines.colour(id))));
    }
    for (String name : step.footprint().renames().values()) {
      after
          .idOf(Resource.cells(name))
          .ifPresent(
              id ->
                  shapes.add(diamond(ColumnLines.x(after.laneOf(id)), middle(), lines.colour(id))));
    }
  }

  private void block(List<Html> shapes) {
    shapes.add(
        across(top + 8, HEIGHT - 12).with("fill", "#8b949e").with("fill-opacity", 0.9).empty());
    written()
        .forEach(
            id ->
                shapes.add(
                    Svg.circle(ColumnLines.x(after.laneOf(id)), middle(), 3)
                        .with("fill", "#fff")
                        .empty()));
  }

  private void bar(List<Html> shapes) {
    shapes.add(across(middle() - 2, 4).with("fill", INK).empty());
    sources()
        .forEach(
            (id, role) ->
                shapes.add(
                    Svg.circle(ColumnLines.x(before.laneOf(id)), middle(), 5)
                        .with("fill", lines.colour(id))
                        .with("stroke", INK)
                        .with("stroke-width", 1.5)
                        .empty()));
  }

  private Html.Tag across(int y, int height) {
    int lanes = Math.max(before.ids().size(), after.ids().size());
    return Svg.rect(
            ColumnLines.x(0) - 10, y, Math.max(0, lanes - 1) * ColumnLines.LANE + 20, height)
        .with("rx", 2);
  }

  static Html cross(int x, int y, String colour) {
    return Svg.path("M%s %sl10 10m0 -10l-10 10".formatted(x - 5, y - 5), colour, 2.4).empty();
  }

  static Html ring(int x, int y, String colour) {
    return Svg.circle(x, y, 4)
        .with("fill", "#fff")
        .with("stroke", colour)
        .with("stroke-width", 2)
        .empty();
  }

  static Html diamond(int x, int y, String colour) {
    return Html.tag("path")
        .with("d", "M%s %sl7 7l-7 7l-7 -7z".formatted(x, y - 7))
        .with("fill", "#fff")
        .with("stroke", colour)
        .with("stroke-width", 2)
        .empty();
  }
}
