package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Round bounds that enclose some values, cut into equal bins. A scatter facet stores its selection
 * as fractions of these bounds, so they are rounded as OpenRefine rounds them.
 */
public record Axis(double min, double max, double step) implements Serializable {
  private static final int MAX_BINS = 100;

  /**
   * The axis of a version's values in the live rows. Runs a Spark job, unless the result is cached.
   */
  public static Axis of(RowSet rows, ColumnVersion values, Scale scale) {
    List<ColumnVersion> inputs = List.of(rows.live(), values);
    var extent = new Extent(scale);
    return rows.engine()
        .remember(extent, inputs, () -> around(rows.engine().aggregate(extent, inputs)));
  }

  /** The axis around two finite values. */
  public static Axis between(double least, double most) {
    return around(new Span(least, most));
  }

  public int bins() {
    return (int) Math.max(1, Math.min(MAX_BINS + 2, Math.ceil(max / step - min / step - 1e-9)));
  }

  /** The bin of a value between the bounds. */
  public int binOf(double value) {
    return Math.max(0, Math.min(bins() - 1, (int) (value / step - min / step + 1e-9)));
  }

  /** Where a value lies, from 0 at the lower bound to 1 at the upper. */
  public double fraction(double value) {
    return (value - min) / (max - min);
  }

  private static Axis around(Span span) {
    if (span.least >= span.most) {
      double only = span.least == span.most ? span.least : 0;
      return new Axis(
          Math.floor(only),
          Math.floor(only) + Math.max(1, Math.ulp(only)),
          Math.max(1, Math.ulp(only)));
    }
    double width = Math.min(span.most - span.least, Double.MAX_VALUE);
    double step = 1;
    while (width > 10 && step * MAX_BINS < width) {
      step *= 10;
    }
    while (width <= 10 && step * MAX_BINS > width && step > Double.MIN_NORMAL) {
      step /= 10;
    }
    double min = Math.floor(span.least / step) * step;
    double max = Math.ceil(span.most / step) * step;
    double wide = (max - min) / step > MAX_BINS ? 2 * step : step;
    max = Math.min(max <= span.most ? max + wide : max, Double.MAX_VALUE);
    // A narrow span leaves up to a thousand steps, which are too many to draw.
    while (max / wide - min / wide > MAX_BINS + 1) {
      wide *= 5;
    }
    return new Axis(Math.max(min, -Double.MAX_VALUE), max, wide);
  }

  private record Span(double least, double most) implements Serializable {}

  private record Extent(Scale scale) implements Aggregation<Span> {
    @Override
    public Span empty() {
      return new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    }

    @Override
    public Span add(Span state, Block block) {
      var seen = new DoubleSummaryStatistics();
      Vectors.forEachCount(
          block.input(1),
          BitVector.copyTrueRows(block.input(0)),
          (value, rows) -> scale.forEachPosition(value, seen));
      return merge(state, new Span(seen.getMin(), seen.getMax()));
    }

    @Override
    public Span merge(Span earlier, Span later) {
      return new Span(Math.min(earlier.least, later.least), Math.max(earlier.most, later.most));
    }
  }
}
