package dev.irefine.magics.view.history;

import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import dev.irefine.workflow.history.ColumnId;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a line for each column in the graph. A line keeps one colour, and bends only to change
 * lane.
 */
final class ColumnLines {
  static final int LANE = 24;

  private static final int MARGIN = 26;
  private static final List<String> COLOURS =
      List.of(
          "#2f6fd0", "#d9730d", "#1f9254", "#c8384b", "#7c4dbe", "#0e8f9c", "#96682b", "#c2479b",
          "#6b7a1c", "#56657a");

  private final Map<ColumnId, StringBuilder> paths = new LinkedHashMap<>();
  private final Map<ColumnId, String> colours = new HashMap<>();

  static int x(int lane) {
    return MARGIN + lane * LANE;
  }

  String colour(ColumnId id) {
    return colours.computeIfAbsent(id, added -> COLOURS.get(colours.size() % COLOURS.size()));
  }

  void start(ColumnId id, int lane, int y) {
    colour(id);
    path(id).append("M%s %s".formatted(x(lane), y));
  }

  /** Runs straight down to {@code top}, and is in its new lane by {@code bottom}. */
  void shift(ColumnId id, int from, int to, int top, int bottom) {
    if (from != to) {
      int middle = (top + bottom) / 2;
      path(id)
          .append(
              "V%sC%s %s %s %s %s %s"
                  .formatted(top, x(from), middle, x(to), middle, x(to), bottom));
    }
  }

  void end(ColumnId id, int y) {
    path(id).append('V').append(y);
  }

  List<Html> shapes() {
    return paths.entrySet().stream()
        .map(
            path ->
                Svg.path(path.getValue().toString(), colour(path.getKey()), 2)
                    .with("stroke-opacity", 0.6)
                    .empty())
        .toList();
  }

  private StringBuilder path(ColumnId id) {
    return paths.computeIfAbsent(id, added -> new StringBuilder());
  }
}
