package dev.irefine.analysis.chart;

import static dev.irefine.engine.state.TestGrids.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.spark.TestEngines;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.TestGrids;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class SeriesTest {
  @Test
  void thinningKeepsEveryPeakOfALineAndEveryRowOfAScatter() {
    var random = new Random(1);
    var rows = new ArrayList<List<Object>>();
    for (int i = 0; i < 10_000; i++) {
      rows.add(row(random.nextDouble(), random.nextDouble()));
    }
    rows.addAll(List.of(row(0.5, 7L), row(0.5, -7L), row(0.5, null)));
    GridState grid = TestGrids.grid(TestEngines.withBlockRows(4000), List.of("x", "y"), rows);
    var series = new Series(grid.rows(), grid.cells("x"), grid.cells("y"));
    Bounds bounds = series.bounds();
    assertThat(series.line(bounds))
        .hasSizeLessThanOrEqualTo(4 * 600)
        .contains(new Point(0.5, 7, 1), new Point(0.5, -7, 1));
    assertThat(series.scatter(bounds).stream().mapToLong(Point::rows).sum()).isEqualTo(10_002);
  }
}
