package dev.irefine.magics.view.chart;

import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import java.util.ArrayList;
import java.util.List;

/**
 * What every chart has around its marks: a title, a legend if there are several series, and a
 * caption. The background is white, so that the picture reads the same in any theme and in print.
 *
 * @param caption what the picture leaves out, or the empty string
 */
public record ChartFrame(String title, List<String> series, String caption) {
  static final int WIDTH = 680;
  static final int GAP = 8;
  static final int LINE = 18;
  static final String INK = "#333333";
  static final String GRID = "#e3e3e3";

  /** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
  private static final List<String> COLOURS =
      List.of(
          "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000", "#999999");

  public static final int MAX_SERIES = COLOURS.size();

  private static final int LEGEND_COLUMNS = 4;

  static String colour(int series) {
    return COLOURS.get(series);
  }

  /** The height of the title and the legend. */
  int top() {
    return 2 * LINE
        + GAP
        + (series.size() == 1 ? 0 : LINE * ((series.size() - 1) / LEGEND_COLUMNS + 1));
  }

  /** The whole picture, around shapes that end at some height. */
  Svg.Picture around(List<Html> marks, int bottom) {
    int height = bottom + GAP + (caption.isEmpty() ? 0 : LINE);
    var shapes = new ArrayList<Html>();
    shapes.add(Svg.rect(0, 0, WIDTH, height).with("fill", "#ffffff").empty());
    shapes.add(
        Svg.text(GAP, LINE + 4)
            .with("font-size", 14)
            .with("font-weight", 600)
            .with("fill", INK)
            .around(CellView.abridge(title, 80)));
    for (int i = 0; series.size() > 1 && i < series.size(); i++) {
      int x = GAP + i % LEGEND_COLUMNS * (WIDTH / LEGEND_COLUMNS);
      int y = 2 * LINE + LINE * (i / LEGEND_COLUMNS) + 2;
      shapes.add(Svg.rect(x, y - 5, 10, 10).with("fill", colour(i)).empty());
      shapes.add(label(x + 15, y, "start", CellView.abridge(series.get(i), 20)));
    }
    shapes.addAll(marks);
    if (!caption.isEmpty()) {
      shapes.add(label(GAP, bottom + LINE / 2.0, "start", caption));
    }
    return new Svg.Picture(WIDTH, height, title, shapes);
  }

  /** A line of text whose middle is at the height {@code y}. */
  static Html label(double x, double y, String anchor, String text) {
    return Svg.text(x, y + 4)
        .with("text-anchor", anchor)
        .with("font-size", 12)
        .with("fill", INK)
        .around(text);
  }

  static Html rule(double x1, double y1, double x2, double y2, String colour) {
    return Svg.path("M" + at(x1, y1) + "L" + at(x2, y2), colour, 1).empty();
  }

  /** A point in the data of a path. */
  static String at(double x, double y) {
    return Svg.number(x) + " " + Svg.number(y);
  }

  /** Estimates the pixels that the widest label takes. East Asian characters are wider. */
  static int widest(List<String> labels) {
    return labels.stream()
        .mapToInt(label -> label.codePoints().map(point -> point < 0x2E80 ? 7 : 12).sum())
        .max()
        .orElse(0);
  }
}
