package dev.irefine.analysis.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Masks;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.model.json.JsonFields;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plots one number against another, and selects a rectangle. */
public record ScatterFacet(
    String name, ColumnExpression x, ColumnExpression y, Area area, boolean inverted)
    implements Facet {
  private static final int SIDE = 48;
  private static final Axis IDENTITY = new Axis(0, 1, 1);

  static ScatterFacet read(JsonFields json) {
    ColumnExpression x = ColumnExpression.read(json, "cx", "ex");
    ColumnExpression y = ColumnExpression.read(json, "cy", "ey");
    var area =
        new Area(
            json.number("from_x", 0),
            json.number("to_x", 1),
            json.number("from_y", 0),
            json.number("to_y", 1),
            json.flag("inValues", false));
    return new ScatterFacet(
        json.text("name", x.column()),
        x,
        y,
        area,
        json.text("type").startsWith(OWN_TYPE) && json.flag("invert", false));
  }

  @Override
  public List<ColumnExpression> inputs() {
    return List.of(x, y);
  }

  @Override
  public boolean selects() {
    return area.inValues || area.left > 0 || area.right < 1 || area.bottom > 0 || area.top < 1;
  }

  @Override
  public ColumnVersion test(FacetValues values) {
    Engine engine = values.grid().engine();
    return Masks.and(
        engine,
        Masks.where(
            engine,
            values.first(),
            new Within(area.inValues ? IDENTITY : axis(values, 0), area.left, area.right)),
        Masks.where(
            engine,
            values.versions().get(1),
            new Within(area.inValues ? IDENTITY : axis(values, 1), area.bottom, area.top)));
  }

  @Override
  public FacetAggregation<?> count(FacetValues values) {
    var aggregator = new Squares(axis(values, 0), axis(values, 1));
    return new FacetAggregation<>(
        aggregator,
        values.versions(),
        (counts, rows) ->
            new Density(aggregator.x, aggregator.y, SIDE, Arrays.stream(counts).boxed().toList()));
  }

  @Override
  public String describe() {
    return x.describe()
        + " and "
        + y.describe()
        + (inverted ? " are outside" : " are in")
        + " the chosen area";
  }

  @Override
  public Facet rename(Map<String, String> names) {
    return new ScatterFacet(
        x.renameTitle(name, names), x.rename(names), y.rename(names), area, inverted);
  }

  @Override
  public Facet cleared() {
    return new ScatterFacet(name, x, y, Area.WHOLE, false);
  }

  /** OpenRefine's area is a fraction of the range of all the values. */
  @Override
  public boolean dependsOnOtherRows() {
    return true;
  }

  @Override
  public ObjectNode toJson() {
    return JsonFields.object()
        .put("type", (inverted || area.inValues ? OWN_TYPE : "") + "scatterplot")
        .put("inValues", area.inValues)
        .put("invert", inverted)
        .put("name", name)
        .put("cx", x.column())
        .put("cy", y.column())
        .put("ex", x.expression().source())
        .put("ey", y.expression().source())
        .put("l", 150)
        .put("dim_x", "lin")
        .put("dim_y", "lin")
        .put("from_x", area.left)
        .put("to_x", area.right)
        .put("from_y", area.bottom)
        .put("to_y", area.top);
  }

  private static Axis axis(FacetValues values, int index) {
    return Axis.of(values.grid().rows(), values.versions().get(index), Scale.NUMBERS);
  }

  /**
   * A rectangle, whose edges are inside it.
   *
   * @param inValues whether the edges are values; OpenRefine's are fractions of each {@link Axis},
   *     so what they select depends on all the rows
   */
  public record Area(double left, double right, double bottom, double top, boolean inValues) {
    public static final Area WHOLE = new Area(0, 1, 0, 1, false);

    public Area asFractionsOf(Axis x, Axis y) {
      return inValues
          ? new Area(
              x.fraction(left), x.fraction(right), y.fraction(bottom), y.fraction(top), false)
          : this;
    }
  }

  /**
   * The counts of the plot.
   *
   * @param squares the points in each of {@code side} by {@code side} squares, row by row from the
   *     lowest
   */
  public record Density(Axis x, Axis y, int side, List<Long> squares) implements FacetCounts {}

  private record Within(Axis axis, double from, double to) implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      double fraction = axis.fraction(Scale.NUMBERS.position(cell));
      return fraction >= from && fraction <= to;
    }
  }

  private record Squares(Axis x, Axis y) implements CounterAggregator {
    @Override
    public long[] empty() {
      return new long[SIDE * SIDE];
    }

    @Override
    public long[] add(long[] counts, List<Vector> inputs, BitSet rows) {
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        double across = x.fraction(Scale.NUMBERS.position(inputs.get(0).get(row)));
        double up = y.fraction(Scale.NUMBERS.position(inputs.get(1).get(row)));
        if (!Double.isNaN(across) && !Double.isNaN(up)) {
          counts[square(up) * SIDE + square(across)]++;
        }
      }
      return counts;
    }

    private static int square(double fraction) {
      return Math.max(0, Math.min(SIDE - 1, (int) (fraction * SIDE)));
    }
  }
}
