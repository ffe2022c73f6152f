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
    StepSummary step, Set<Flow> flows, Lanes before, Lanes after, ColumnLines wires, int top) {
  static final int HEIGHT = 44;
  static final String INK = "#24292f";

  private static final int RADIUS = 6;

  int middle() {
    return top + HEIGHT * 5 / 8;
  }

  /** Continues each column's line through the band. */
  void route() {
    boolean adds = !before.wires().containsAll(after.wires());
    for (int from = 0; from < before.wires().size(); from++) {
      ColumnId wire = before.wires().get(from);
      int to = after.laneOf(wire);
      if (to < 0) {
        wires.end(wire, adds ? top + 6 : top + HEIGHT / 3);
      } else if (adds) {
        wires.shift(wire, from, to, top + 4, middle() - 4);
      } else {
        wires.shift(wire, from, to, top + HEIGHT / 3, top + HEIGHT);
      }
    }
    added().forEach(wire -> wires.start(wire, after.laneOf(wire), middle()));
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
      before.wires().stream()
          .filter(wire -> after.laneOf(wire) < 0)
          .forEach(
              wire -> shapes.add(cross(ColumnLines.x(before.laneOf(wire)), y, wires.colour(wire))));
    }
    return shapes;
  }

  private List<ColumnId> added() {
    return after.wires().stream().filter(wire -> before.laneOf(wire) < 0).toList();
  }

  private List<ColumnId> written() {
    return step.footprint().writes().stream()
        .flatMap(resource -> after.wireOf(resource).stream())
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
                before
                    .wireOf(flow.resource())
                    .ifPresent(wire -> sources.putIfAbsent(wire, flow.role())));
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
            (wire, role) -> {
              if (!targets.contains(wire)) {
                shapes.addAll(
                    spline(ColumnLines.x(before.laneOf(wire)), x, wires.colour(wire), role));
              }
            });
    shapes.add(Svg.path("M%s %sH%s".formatted(x, middle(), last), INK, 2).empty());
    for (ColumnId wire : targets) {
      int at = ColumnLines.x(after.laneOf(wire));
      Html.Tag node =
          before.laneOf(wire) < 0
              ? Svg.rect(at - RADIUS, middle() - RADIUS, 2 * RADIUS, 2 * RADIUS).with("rx", 2)
              : Svg.circle(at, middle(), RADIUS);
      shapes.add(
          node.with("fill", wires.colour(wire))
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
          .wireOf(Resource.cells(name))
          .ifPresent(
              wire ->
                  shapes.add(
                      ring(
                          ColumnLines.x(before.laneOf(wire)),
                          top + HEIGHT / 3,
                          wires.colour(wire))));
    }
    for (String name : step.footprint().renames().values()) {
      after
          .wireOf(Resource.cells(name))
          .ifPresent(
              wire ->
                  shapes.add(
                      diamond(ColumnLines.x(after.laneOf(wire)), middle(), wires.colour(wire))));
    }
  }

  private void block(List<Html> shapes) {
    shapes.add(
        across(top + 8, HEIGHT - 12).with("fill", "#8b949e").with("fill-opacity", 0.9).empty());
    written()
        .forEach(
            wire ->
                shapes.add(
                    Svg.circle(ColumnLines.x(after.laneOf(wire)), middle(), 3)
                        .with("fill", "#fff")
                        .empty()));
  }

  private void bar(List<Html> shapes) {
    shapes.add(across(middle() - 2, 4).with("fill", INK).empty());
    sources()
        .forEach(
            (wire, role) ->
                shapes.add(
                    Svg.circle(ColumnLines.x(before.laneOf(wire)), middle(), 5)
                        .with("fill", wires.colour(wire))
                        .with("stroke", INK)
                        .with("stroke-width", 1.5)
                        .empty()));
  }

  private Html.Tag across(int y, int height) {
    int lanes = Math.max(before.wires().size(), after.wires().size());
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
