package dev.irefine.magics.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.analysis.facet.ScatterFacet;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.commands.common.Range;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import dev.irefine.model.error.Words;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A scatter facet: a dot for each grid square that has points, darker where there are more. */
final class ScatterFacetView implements FacetView<ScatterFacet> {
  private static final int PLOT = 240;
  private static final int LEFT = 46;
  private static final int TOP = 8;

  @Override
  public Class<ScatterFacet> facetClass() {
    return ScatterFacet.class;
  }

  @Override
  public String name() {
    return "scatter";
  }

  @Override
  public int columns(String type) {
    return 2;
  }

  @Override
  public List<Option> options() {
    return List.of(RangeFacetView.RANGE);
  }

  @Override
  public ScatterFacet read(String type, FacetArguments given) {
    ColumnExpression x = given.expression(0);
    ColumnExpression y = given.expression(1);
    List<String> ranges = given.arguments().texts(RangeFacetView.RANGE);
    if (ranges.isEmpty()) {
      return new ScatterFacet(x.column(), x, y, ScatterFacet.Area.WHOLE, given.inverted());
    }
    Range across = readRange(given.arguments(), ranges.get(0));
    Range up = readRange(given.arguments(), ranges.size() < 2 ? ".." : ranges.get(1));
    var area = new ScatterFacet.Area(across.from(), across.to(), up.from(), up.to(), true);
    return new ScatterFacet(x.column(), x, y, area, given.inverted());
  }

  @Override
  public void write(ScatterFacet facet, MagicText magic) {
    ScatterFacet.Area area = facet.area();
    magic
        .option("--type", "scatter")
        .when(
            area.inValues(),
            "--range",
            writeRange(area.left(), area.right()),
            writeRange(area.bottom(), area.top()));
  }

  /** Never: OpenRefine stores the area as fractions of each axis, which depend on the table. */
  @Override
  public boolean isWrittenExactly(ScatterFacet facet) {
    return false;
  }

  @Override
  public Card card(ScatterFacet facet, FacetResult result) {
    var counts = (ScatterFacet.Density) result.counts();
    long points = result.scaled(counts.squares().stream().mapToLong(Long::longValue).sum());
    ObjectNode json =
        JsonFields.object().put("type", "scatter").put("points", points).put("side", counts.side());
    json.putArray("x").add(counts.x().min()).add(counts.x().max());
    json.putArray("y").add(counts.y().min()).add(counts.y().max());
    counts.squares().forEach(json.putArray("squares")::add);

    var shapes = new ArrayList<Html>();
    shapes.add(
        Svg.rect(LEFT, TOP, PLOT, PLOT)
            .with("fill", "none")
            .with("stroke", "#858585")
            .with("stroke-opacity", 0.5)
            .empty());
    if (facet.selects()) {
      ScatterFacet.Area area = facet.area().asFractionsOf(counts.x(), counts.y());
      shapes.add(
          Svg.rect(
                  x(area.left()),
                  y(area.top()),
                  x(area.right()) - x(area.left()),
                  y(area.bottom()) - y(area.top()))
              .with("fill", "#f58c00")
              .with("fill-opacity", 0.2)
              .empty());
    }
    shapes.addAll(dots(counts));
    shapes.add(label(x(0), y(0) + 14, "start", counts.x().min()));
    shapes.add(label(x(1), y(0) + 14, "end", counts.x().max()));
    shapes.add(label(LEFT - 4, y(0), "end", counts.y().min()));
    shapes.add(label(LEFT - 4, y(1) + 9, "end", counts.y().max()));
    Html image =
        new Svg.Picture(
                LEFT + PLOT + 4,
                TOP + PLOT + 20,
                "Scatter plot of " + Words.count(points, "point"),
                shapes)
            .image();
    return new Card(json, Words.count(points, "point"), image, List.of());
  }

  private static List<Html> dots(ScatterFacet.Density counts) {
    double most = Math.log1p(Collections.max(counts.squares()).doubleValue());
    int side = counts.side();
    return IntStream.range(0, counts.squares().size())
        .filter(square -> counts.squares().get(square) > 0)
        .mapToObj(
            square -> {
              int row = square / side;
              double shade =
                  0.3 + 0.7 * Math.log1p(counts.squares().get(square).doubleValue()) / most;
              return Svg.circle(x((square % side + 0.5) / side), y((row + 0.5) / side), 2.4)
                  .with("fill", "#4285f4")
                  .with("fill-opacity", Svg.number(shade))
                  .empty();
            })
        .toList();
  }

  private static Html label(double x, double y, String anchor, double value) {
    return Svg.text(x, y)
        .with("text-anchor", anchor)
        .with("font-size", 10)
        .with("fill", "#858585")
        .around(Scale.NUMBERS.label(value));
  }

  private static double x(double fraction) {
    return LEFT + Math.max(0, Math.min(1, fraction)) * PLOT;
  }

  private static double y(double fraction) {
    return TOP + (1 - Math.max(0, Math.min(1, fraction))) * PLOT;
  }

  /** Converts a half-open range into the closed, finite one that an area uses. */
  private static Range readRange(Arguments arguments, String text) {
    Range range = Range.parse(arguments, text, Scale.NUMBERS);
    return new Range(Math.max(-Double.MAX_VALUE, range.from()), Math.nextDown(range.to()));
  }

  /** Converts an area's closed range into the half-open one that {@code --range} takes. */
  private static String writeRange(double from, double to) {
    return (from == -Double.MAX_VALUE ? "" : RangeFacetView.bound(from, false))
        + ".."
        + RangeFacetView.bound(Math.nextUp(to), false);
  }
}
