package dev.irefine.magics.view.chart;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.chart.Point;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Lines or dots over two axes.
 *
 * @param series the points of each series; those of a line from left to right
 */
public record XyChart(String xName, Ticks across, Ticks up, List<List<Point>> series) {
  /** The least width between the axes' ends. */
  static final int PLOT_WIDTH = 540;

  private static final int PLOT_HEIGHT = 300;

  /** A line of more points than this has no dots on it. */
  private static final int MAX_DOTTED = 60;

  private static final int SHADES = 4;

  public Svg.Picture lines(ChartFrame frame) {
    List<Html> marks = axes(frame);
    for (int i = 0; i < series.size(); i++) {
      List<Point> points = series.get(i);
      String data = points.stream().map(point -> at(frame, point)).collect(joining("L", "M", ""));
      if (points.size() > 1) {
        marks.add(
            Svg.path(data, ChartFrame.colour(i), points.size() > MAX_DOTTED ? 1.2 : 2)
                .with("stroke-linejoin", "round")
                .empty());
      }
      if (points.size() <= MAX_DOTTED) {
        marks.add(dots(frame, points, i, 1));
      }
    }
    return finish(frame, marks);
  }

  /** A dot is darker the more rows it stands for. */
  public Svg.Picture scatter(ChartFrame frame) {
    List<Html> marks = axes(frame);
    long most = series.stream().flatMap(List::stream).mapToLong(Point::rows).max().orElse(1);
    for (int i = 0; i < series.size(); i++) {
      Map<Long, List<Point>> byShade =
          series.get(i).stream()
              .collect(
                  groupingBy(
                      point ->
                          Math.round(
                              SHADES
                                  * Math.log1p((double) point.rows())
                                  / Math.log1p((double) most))));
      for (long shade = 0; shade <= SHADES; shade++) {
        marks.add(
            dots(frame, byShade.getOrDefault(shade, List.of()), i, 0.2 + 0.7 * shade / SHADES));
      }
    }
    return finish(frame, marks);
  }

  /** Each dot is a very short stroke with round ends, which takes a third of a circle's markup. */
  private Html dots(ChartFrame frame, List<Point> points, int index, double opacity) {
    String data = points.stream().map(point -> "M" + at(frame, point) + "h.01").collect(joining());
    return points.isEmpty()
        ? Html.EMPTY
        : Svg.path(data, ChartFrame.colour(index), series.get(index).size() > 1000 ? 4.5 : 6.5)
            .with("stroke-linecap", "round")
            .with("stroke-opacity", Svg.number(opacity))
            .empty();
  }

  private List<Html> axes(ChartFrame frame) {
    var marks = new ArrayList<Html>();
    double left = x(across.min());
    double right = x(across.max());
    double bottom = y(frame, up.min());
    for (Ticks.Tick tick : up.marks()) {
      double y = y(frame, tick.value());
      marks.add(ChartFrame.rule(left, y, right, y, ChartFrame.GRID));
      marks.add(ChartFrame.label(left - ChartFrame.GAP, y, "end", tick.label()));
    }
    for (Ticks.Tick tick : across.marks()) {
      double x = x(tick.value());
      marks.add(ChartFrame.rule(x, bottom, x, bottom + 4, ChartFrame.INK));
      marks.add(ChartFrame.label(x, bottom + 14, "middle", tick.label()));
    }
    marks.add(ChartFrame.rule(left, bottom, right, bottom, ChartFrame.INK));
    marks.add(
        ChartFrame.label((left + right) / 2, bottom + 34, "middle", CellView.abridge(xName, 60)));
    return marks;
  }

  private static Svg.Picture finish(ChartFrame frame, List<Html> marks) {
    return frame.around(marks, frame.top() + PLOT_HEIGHT + 42);
  }

  private String at(ChartFrame frame, Point point) {
    return ChartFrame.at(x(point.x()), y(frame, point.y()));
  }

  /** The right margin has room for half of the last label. */
  private double x(double value) {
    int left = 2 * ChartFrame.GAP + Math.max(28, widest(up));
    int right = ChartFrame.WIDTH - ChartFrame.GAP - widest(across) / 2;
    return left + across.fraction(value) * (right - left);
  }

  private double y(ChartFrame frame, double value) {
    return frame.top() + (1 - up.fraction(value)) * PLOT_HEIGHT;
  }

  private static int widest(Ticks ticks) {
    return ChartFrame.widest(ticks.marks().stream().map(Ticks.Tick::label).toList());
  }
}
