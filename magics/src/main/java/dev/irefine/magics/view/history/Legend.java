package dev.irefine.magics.view.history;

import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntFunction;

/** The key under the graph. */
final class Legend {
  static final int WIDTH = 740;
  static final String GREY = "#6e7781";

  private Legend() {}

  static List<Html> shapes(int y) {
    var key = new LinkedHashMap<String, IntFunction<Html>>();
    key.put("changes", x -> Svg.circle(x, y, 5).with("fill", GREY).empty());
    key.put("adds", x -> Svg.rect(x - 5, y - 5, 10, 10).with("fill", GREY).empty());
    key.put("renames", x -> StepNode.diamond(x, y, GREY));
    key.put("moves", x -> StepNode.ring(x, y, GREY));
    key.put("removes", x -> StepNode.cross(x, y, GREY));
    key.put("reads", x -> line(x, y, 1.6).empty());
    key.put("filters by", x -> line(x, y, 1.6).with("stroke-dasharray", "4 3").empty());
    key.put("rows", x -> line(x, y, 4).empty());
    key.put("opaque", x -> Svg.rect(x - 9, y - 6, 18, 12).with("fill", "#8b949e").empty());
    var shapes = new ArrayList<Html>();
    int x = ColumnLines.x(0);
    for (var entry : key.entrySet()) {
      shapes.add(entry.getValue().apply(x));
      shapes.add(
          Svg.text(x + 13, y + 4).with("font-size", 11).with("fill", GREY).around(entry.getKey()));
      x += 40 + 6 * entry.getKey().length();
    }
    return shapes;
  }

  private static Html.Tag line(int x, int y, double width) {
    return Svg.path("M%s %sh18".formatted(x - 9, y), GREY, width);
  }
}
