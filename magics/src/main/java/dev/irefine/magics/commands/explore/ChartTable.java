package dev.irefine.magics.commands.explore;

import dev.irefine.engine.group.Aggregate;
import dev.irefine.engine.group.GroupBy;
import dev.irefine.engine.group.TypedColumn;
import dev.irefine.engine.sort.Criterion;
import dev.irefine.engine.sort.Ordering;
import dev.irefine.engine.sort.SampleSort;
import dev.irefine.engine.sort.SortType;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.magics.view.chart.BarChart;
import dev.irefine.model.cell.Cells;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The columns that a chart draws, in the rows that it draws.
 *
 * @param x the column of labels, or of positions from left to right
 * @param ys a column for each series
 */
record ChartTable(RowSet rows, Column x, List<Column> ys) {
  static ChartTable of(GridState grid, RowSet rows, List<String> names) {
    List<Column> columns = names.stream().map(name -> new Column(name, grid.cells(name))).toList();
    return new ChartTable(rows, columns.get(0), columns.subList(1, columns.size()));
  }

  /** Each value of {@code x} with its number of rows. */
  ChartTable counted() {
    List<ColumnVersion> counts =
        GroupBy.of(rows, List.of(x.cells()), List.of(Aggregate.count(rows)));
    return new ChartTable(
        RowSet.of(rows.engine(), counts.get(0)),
        new Column(x.name(), counts.get(0)),
        List.of(new Column("rows", counts.get(1))));
  }

  /** The rows by their one series, the highest first. */
  ChartTable descending() {
    GridState sorted =
        SampleSort.sort(
            GridState.of(
                List.of(new Column("x", x.cells()), new Column("y", ys.get(0).cells())), rows),
            List.of(new Criterion("y", new Ordering(SortType.NUMBER, true, false, 1, 1))),
            null,
            /* lenient= */ false);
    return new ChartTable(
        sorted.rows(),
        new Column(x.name(), sorted.cells("x")),
        List.of(new Column(ys.get(0).name(), sorted.cells("y"))));
  }

  List<String> seriesNames() {
    return ys.stream().map(Column::name).toList();
  }

  /** The first rows as labels and numbers. Refuses a series that has other cells than numbers. */
  BarChart firstRows(int count) {
    var columns = new ArrayList<>(List.of(x));
    TypedColumn.of(rows, ys).forEach(y -> columns.add(new Column(y.column().name(), y.numbers())));
    List<List<@Nullable Object>> cells =
        Page.of(GridState.of(columns, rows), rows, 0, count).lines().stream()
            .map(Page.Line::cells)
            .toList();
    return new BarChart(
        cells.stream()
            .map(row -> Cells.isBlank(row.get(0)) ? "(blank)" : Cells.label(row.get(0)))
            .toList(),
        cells.stream().map(row -> row.subList(1, row.size())).toList());
  }
}
