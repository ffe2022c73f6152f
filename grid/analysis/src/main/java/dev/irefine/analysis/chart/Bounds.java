package dev.irefine.analysis.chart;

import java.io.Serializable;

/** The rectangle around some points, and how many they are. */
public record Bounds(double left, double right, double bottom, double top, long points)
    implements Serializable {
  public static final Bounds EMPTY =
      new Bounds(
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          Double.POSITIVE_INFINITY,
          Double.NEGATIVE_INFINITY,
          0);

  public Bounds including(Point point) {
    return union(new Bounds(point.x(), point.x(), point.y(), point.y(), point.rows()));
  }

  public Bounds union(Bounds other) {
    return new Bounds(
        Math.min(left, other.left),
        Math.max(right, other.right),
        Math.min(bottom, other.bottom),
        Math.max(top, other.top),
        points + other.points);
  }

  /** Which of some equally wide columns holds a point. */
  int column(Point point, int columns) {
    return slice(point.x(), left, right, columns);
  }

  int row(Point point, int rows) {
    return slice(point.y(), bottom, top, rows);
  }

  private static int slice(double value, double least, double most, int slices) {
    return least == most
        ? 0
        : Math.min(slices - 1, (int) ((value - least) / (most - least) * slices));
  }
}
