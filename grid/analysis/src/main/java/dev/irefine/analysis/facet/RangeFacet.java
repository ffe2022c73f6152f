package dev.irefine.analysis.facet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Scale.Kind;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Masks;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.model.json.JsonFields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A histogram of numbers or dates, which selects a range of them. As in OpenRefine, the upper bound
 * is exclusive for numbers and inclusive for dates.
 *
 * @param from may be infinite, as may {@code to}
 * @param kinds what it selects; values on the scale only when they are in range
 */
public record RangeFacet(
    String name,
    ColumnExpression input,
    Scale scale,
    double from,
    double to,
    Set<Kind> kinds,
    boolean inverted)
    implements Facet {

  /**
   * OpenRefine takes a missing bound as 0, so an open one is written as a bound beyond any value.
   */
  private static double farthest(Scale scale) {
    return scale == Scale.DATES ? 0x1p62 : Double.MAX_VALUE;
  }

  static RangeFacet read(JsonFields json, Scale scale) {
    ColumnExpression input = ColumnExpression.read(json, "columnName", "expression");
    double from = json.number("from", Double.NEGATIVE_INFINITY);
    double to = json.number("to", Double.POSITIVE_INFINITY);
    return new RangeFacet(
        json.text("name", input.column()),
        input,
        scale,
        from <= -farthest(scale) ? Double.NEGATIVE_INFINITY : from,
        to >= farthest(scale) ? Double.POSITIVE_INFINITY : to,
        Arrays.stream(Kind.values())
            .filter(kind -> json.flag(field(scale, kind), true))
            .collect(Collectors.toUnmodifiableSet()),
        json.text("type").startsWith(OWN_TYPE) && json.flag("invert", false));
  }

  @Override
  public List<ColumnExpression> inputs() {
    return List.of(input);
  }

  @Override
  public boolean selects() {
    return Double.isFinite(from) || Double.isFinite(to) || kinds.size() < Kind.values().length;
  }

  @Override
  public ColumnVersion test(FacetValues values) {
    return values.whereAny(new InRange(scale, from, to, kinds));
  }

  @Override
  public FacetAggregation<?> count(FacetValues values) {
    return HistogramAggregator.of(values, scale);
  }

  @Override
  public String describe() {
    var words = new ArrayList<String>();
    for (Kind kind : kinds.stream().sorted().toList()) {
      words.add(
          switch (kind) {
            case ON_SCALE -> "in " + bound(from) + ".." + bound(scale == Scale.DATES ? to + 1 : to);
            case OFF_SCALE -> scale == Scale.DATES ? "not a date" : "not a number";
            case BLANK -> "blank";
            case ERROR -> "an error";
          });
    }
    return input.describe()
        + (inverted ? " is not " : " is ")
        + (words.isEmpty() ? "nothing" : String.join(" or ", words));
  }

  @Override
  public Facet rename(Map<String, String> names) {
    return new RangeFacet(
        input.renameTitle(name, names), input.rename(names), scale, from, to, kinds, inverted);
  }

  @Override
  public Facet cleared() {
    return new RangeFacet(
        name,
        input,
        scale,
        Double.NEGATIVE_INFINITY,
        Double.POSITIVE_INFINITY,
        Set.of(Kind.values()),
        false);
  }

  @Override
  public Object kind() {
    return scale;
  }

  @Override
  public ObjectNode toJson() {
    ObjectNode json = input.toJson((inverted ? OWN_TYPE : "") + scale.type(), name);
    if (inverted) {
      json.put("invert", true);
    }
    if (selects()) {
      putBound(json, "from", Math.max(from, -farthest(scale)));
      putBound(json, "to", Math.min(to, farthest(scale)));
    }
    for (Kind kind : Kind.values()) {
      json.put(field(scale, kind), kinds.contains(kind));
    }
    return json;
  }

  private void putBound(ObjectNode json, String field, double bound) {
    if (scale == Scale.DATES) {
      json.put(field, (long) bound);
    } else {
      json.put(field, bound);
    }
  }

  private String bound(double position) {
    return Double.isFinite(position) ? scale.label(position) : "";
  }

  private static String field(Scale scale, Kind kind) {
    return switch (kind) {
      case ON_SCALE -> "select" + scale.noun();
      case OFF_SCALE -> "selectNon" + scale.noun();
      case BLANK -> "selectBlank";
      case ERROR -> "selectError";
    };
  }

  private record InRange(Scale scale, double from, double to, Set<Kind> kinds)
      implements Masks.CellTest {
    @Override
    public boolean passes(@Nullable Object cell) {
      double position = scale.position(cell);
      boolean outside = position < from || (scale == Scale.DATES ? position > to : position >= to);
      return !outside && kinds.contains(scale.kind(cell));
    }
  }
}
