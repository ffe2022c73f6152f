package dev.irefine.magics.commands.explore;

import dev.irefine.analysis.chart.Bounds;
import dev.irefine.analysis.chart.DatePositions;
import dev.irefine.analysis.chart.Point;
import dev.irefine.analysis.chart.Series;
import dev.irefine.engine.group.CellKind;
import dev.irefine.engine.group.TypedColumn;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.view.chart.BarChart;
import dev.irefine.magics.view.chart.Ticks;
import dev.irefine.magics.view.chart.XyChart;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Places the rows of a table on two axes.
 *
 * @param points how many points there are in all series, before they are thinned for drawing
 */
record ChartPlot(XyChart chart, long points) {
  /** The most rows of a line whose first column is text. */
  private static final int MAX_LABELS = 1_000;

  /**
   * Numbers and dates go by their values. Under a line, other text goes in the order of the rows.
   */
  static ChartPlot of(ChartTable table, boolean isLine) {
    RowSet rows = table.rows();
    TypedColumn x = TypedColumn.of(rows, List.of(table.x())).get(0);
    List<TypedColumn> ys = TypedColumn.of(rows, table.ys());
    boolean hasDates = DatePositions.suit(x);
    if (!hasDates && x.kinds().contains(CellKind.DATE)) {
      throw x.refuseAllBut(
          Set.of(CellKind.DATE, CellKind.DATE_TEXT),
          "dates, but something else",
          "Convert or correct such cells, or leave their rows out with --where.");
    } else if (isLine && !hasDates && !x.isNumeric() && !x.hasNumbers()) {
      return byLabel(table, ys);
    }
    ColumnVersion xs = hasDates ? DatePositions.of(rows.engine(), x.column().cells()) : x.numbers();
    List<Series> series = ys.stream().map(y -> new Series(rows, xs, y.numbers())).toList();
    Bounds bounds = series.stream().map(Series::bounds).reduce(Bounds.EMPTY, Bounds::union);
    Ticks up = verticalAxis(bounds, ys);
    Ticks across =
        hasDates
            ? Ticks.ofDates(bounds.left(), bounds.right())
            : Ticks.ofNumbers(bounds.left(), bounds.right(), x.hasOnly(CellKind.WHOLE_NUMBER));
    List<List<Point>> points =
        series.stream().map(one -> isLine ? one.line(bounds) : one.scatter(bounds)).toList();
    return new ChartPlot(new XyChart(table.x().name(), across, up, points), bounds.points());
  }

  private static ChartPlot byLabel(ChartTable table, List<TypedColumn> ys) {
    if (table.rows().count() > MAX_LABELS) {
      throw new Refusal(
          "draw the line",
          "\"%s\" is text, and a line has room for %s such labels. Convert it to numbers or dates, or %%group the rows first."
              .formatted(table.x().name(), Words.number(MAX_LABELS)));
    }
    BarChart rows = table.firstRows(MAX_LABELS);
    var series = new ArrayList<List<Point>>();
    for (int i = 0; i < ys.size(); i++) {
      series.add(new ArrayList<>());
      for (int row = 0; row < rows.labels().size(); row++) {
        if (rows.values().get(row).get(i) instanceof Number y) {
          series.get(i).add(new Point(row, y.doubleValue(), 1));
        }
      }
    }
    Bounds bounds =
        series.stream()
            .flatMap(List::stream)
            .reduce(Bounds.EMPTY, Bounds::including, Bounds::union);
    return new ChartPlot(
        new XyChart(
            table.x().name(), Ticks.ofLabels(rows.labels()), verticalAxis(bounds, ys), series),
        bounds.points());
  }

  private static Ticks verticalAxis(Bounds bounds, List<TypedColumn> ys) {
    if (bounds.points() == 0) {
      throw new Refusal(
          "draw the chart", "no row has a value in both columns. Choose other columns or rows.");
    }
    boolean whole = ys.stream().allMatch(y -> y.hasOnly(CellKind.WHOLE_NUMBER));
    return Ticks.ofNumbers(bounds.bottom(), bounds.top(), whole);
  }
}
