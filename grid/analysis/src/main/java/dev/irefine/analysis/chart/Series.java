package dev.irefine.analysis.chart;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The points that two columns make in some rows. A row that is null in either makes none.
 *
 * @param xs numbers and nulls, as are {@code ys}
 */
public record Series(RowSet rows, ColumnVersion xs, ColumnVersion ys) {
  /** About as many as a chart is pixels wide. */
  private static final int LINE_COLUMNS = 600;

  /** A square of this grid is about as large as a dot. */
  private static final int SCATTER_COLUMNS = 150;

  private static final int SCATTER_ROWS = 75;

  /** Runs a Spark job, as each of the methods does. */
  public Bounds bounds() {
    return rows.engine().aggregate(new Extent(), inputs());
  }

  /**
   * The points from left to right. Each column of pixels keeps only its first, last, lowest and
   * highest point, which draw the same line as all would (M4, by Jugel and others, 2014).
   */
  public List<Point> line(Bounds bounds) {
    return rows
        .engine()
        .aggregate(new Thinning(bounds, /* isLine= */ true), inputs())
        .values()
        .stream()
        .distinct()
        .sorted(Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y))
        .toList();
  }

  /** The first point in each square of a fine grid, which stands for all the rows there. */
  public List<Point> scatter(Bounds bounds) {
    return List.copyOf(
        rows.engine().aggregate(new Thinning(bounds, /* isLine= */ false), inputs()).values());
  }

  private List<ColumnVersion> inputs() {
    return List.of(rows.live(), xs, ys);
  }

  private static Stream<Point> points(Block block) {
    NumberVector xs = NumberVector.of(block.input(1));
    NumberVector ys = NumberVector.of(block.input(2));
    return BitVector.copyTrueRows(block.input(0)).stream()
        .filter(row -> !xs.isNull(row) && !ys.isNull(row))
        .mapToObj(row -> new Point(xs.doubleAt(row), ys.doubleAt(row), 1));
  }

  private record Extent() implements Aggregation<Bounds> {
    @Override
    public Bounds empty() {
      return Bounds.EMPTY;
    }

    @Override
    public Bounds add(Bounds state, Block block) {
      return points(block).reduce(state, Bounds::including, Bounds::union);
    }

    @Override
    public Bounds merge(Bounds earlier, Bounds later) {
      return earlier.union(later);
    }
  }

  /**
   * Keeps one point in each slot: a square of a scatter plot, or one extreme of a line's column.
   */
  private record Thinning(Bounds bounds, boolean isLine)
      implements Aggregation<Map<Integer, Point>> {
    private static final List<Comparator<Point>> EXTREMES =
        List.of(
            Comparator.comparingDouble(Point::x),
            Comparator.comparingDouble(Point::x).reversed(),
            Comparator.comparingDouble(Point::y),
            Comparator.comparingDouble(Point::y).reversed());

    @Override
    public Map<Integer, Point> empty() {
      return new HashMap<>();
    }

    @Override
    public Map<Integer, Point> add(Map<Integer, Point> kept, Block block) {
      points(block).forEach(point -> slotsOf(point).forEach(slot -> offer(kept, slot, point)));
      return kept;
    }

    @Override
    public Map<Integer, Point> merge(Map<Integer, Point> earlier, Map<Integer, Point> later) {
      later.forEach((slot, point) -> offer(earlier, slot, point));
      return earlier;
    }

    private IntStream slotsOf(Point point) {
      if (isLine) {
        int first = bounds.column(point, LINE_COLUMNS) * EXTREMES.size();
        return IntStream.range(first, first + EXTREMES.size());
      }
      return IntStream.of(
          bounds.column(point, SCATTER_COLUMNS) * SCATTER_ROWS + bounds.row(point, SCATTER_ROWS));
    }

    private void offer(Map<Integer, Point> kept, int slot, Point point) {
      kept.merge(
          slot,
          point,
          isLine
              ? BinaryOperator.minBy(EXTREMES.get(slot % EXTREMES.size()))
              : (first, next) -> new Point(first.x(), first.y(), first.rows() + next.rows()));
    }
  }
}
