package dev.irefine.magics.facet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.irefine.analysis.facet.Axis;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.FacetResult;
import dev.irefine.analysis.facet.RangeFacet;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.analysis.facet.Scale.Kind;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.magics.commands.common.Range;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.chart.Bar;
import dev.irefine.magics.view.chart.HistogramChart;
import dev.irefine.model.json.JsonFields;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A number or date facet: a histogram of the values, then counts of blanks, errors and other types.
 */
final class RangeFacetView implements FacetView<RangeFacet> {
  static final Option RANGE =
      Option.of(
          "--range A..B [C..D]",
          "select values from A up to, but not including, B. You can leave out either "
              + "end, as in `10..`. A scatter facet takes one range for each column");
  private static final Option OTHER =
      Option.of(
          "--other", "in a number or date facet, select the values that are not numbers or dates");
  private static final List<Kind> KINDS =
      List.of(Kind.ON_SCALE, Kind.OFF_SCALE, Kind.BLANK, Kind.ERROR);

  @Override
  public Class<RangeFacet> facetClass() {
    return RangeFacet.class;
  }

  @Override
  public String name() {
    return "number";
  }

  @Override
  public List<String> types() {
    return List.of("number", "date", "length");
  }

  @Override
  public Optional<String> impliedType(Arguments arguments) {
    return arguments
        .text(RANGE)
        .map(range -> range.matches(".*\\d{4}-\\d\\d-\\d\\d.*") ? "date" : "number");
  }

  @Override
  public List<Option> options() {
    return List.of(RANGE, TextFacetView.BLANK, TextFacetView.ERROR, OTHER);
  }

  @Override
  public RangeFacet read(String type, FacetArguments given) {
    Arguments arguments = given.arguments();
    ColumnExpression input = given.expression(0, type.equals("length") ? "%s.length()" : "%s");
    Scale scale = type.equals("date") ? Scale.DATES : Scale.NUMBERS;
    if (arguments.texts(RANGE).size() > 1) {
      throw arguments.misuse("only a scatter facet takes two ranges.");
    }
    var kinds = EnumSet.noneOf(Kind.class);
    Map.of(
            RANGE,
            Kind.ON_SCALE,
            OTHER,
            Kind.OFF_SCALE,
            TextFacetView.BLANK,
            Kind.BLANK,
            TextFacetView.ERROR,
            Kind.ERROR)
        .forEach(
            (option, kind) -> {
              if (arguments.has(option)) {
                kinds.add(kind);
              }
            });
    Range range = Range.parse(arguments, arguments.text(RANGE).orElse(".."), scale);
    // A date facet includes its upper bound and --range excludes it, so end a millisecond earlier.
    double to = scale == Scale.DATES ? range.to() - 1 : range.to();
    return new RangeFacet(
        FacetArguments.name(input),
        input,
        scale,
        range.from(),
        to,
        kinds.isEmpty() ? EnumSet.allOf(Kind.class) : kinds,
        given.inverted());
  }

  @Override
  public void write(RangeFacet facet, MagicText magic) {
    boolean dates = facet.scale() == Scale.DATES;
    Set<Kind> kinds = facet.selects() ? facet.kinds() : Set.of();
    magic
        .option("--type", dates ? "date" : "number")
        .when(
            kinds.contains(Kind.ON_SCALE),
            "--range",
            bound(facet.from(), dates) + ".." + bound(dates ? facet.to() + 1 : facet.to(), dates))
        .when(kinds.contains(Kind.OFF_SCALE), "--other")
        .when(kinds.contains(Kind.BLANK), "--blank")
        .when(kinds.contains(Kind.ERROR), "--error");
  }

  @Override
  public boolean isWrittenExactly(RangeFacet facet) {
    return !facet.kinds().isEmpty() && facet.from() <= facet.to();
  }

  @Override
  public Card card(RangeFacet facet, FacetResult result) {
    var counts = (FacetCounts.Histogram) result.counts();
    boolean dates = facet.scale() == Scale.DATES;
    Axis axis = counts.axis();
    ObjectNode json = JsonFields.object().put("type", dates ? "date" : "number");
    List<String> fields =
        List.of(dates ? "time" : "numeric", dates ? "nonTime" : "nonNumeric", "blank", "error");
    List<String> names =
        List.of(dates ? "dates" : "numbers", dates ? "not dates" : "not numbers", "blank", "error");
    List<Long> totals =
        Stream.of(counts.onScale(), counts.offScale(), counts.blank(), counts.error())
            .map(result::scaled)
            .toList();
    var kinds = new ArrayList<Bar>();
    for (int i = 0; i < fields.size(); i++) {
      json.put(fields.get(i), totals.get(i));
      if (totals.get(i) > 0) {
        kinds.add(
            Bar.ofKind(
                names.get(i),
                totals.get(i),
                i > 0 && facet.selects() && facet.kinds().contains(KINDS.get(i))));
      }
    }
    json.put("min", axis.min()).put("max", axis.max()).put("step", axis.step());
    ArrayNode bins = json.putArray("bins");
    counts.bins().forEach(count -> bins.add(result.scaled(count)));

    long longest = Collections.max(totals);
    var parts = new ArrayList<Html>();
    var lines = new ArrayList<String>();
    if (counts.onScale() > 0) {
      parts.add(
          HistogramChart.draw(
              counts,
              facet.scale(),
              middle ->
                  facet.selects()
                      && facet.kinds().contains(Kind.ON_SCALE)
                      && middle >= facet.from()
                      && middle < facet.to()));
      lines.add(HistogramChart.sparkline(counts, facet.scale()));
    }
    kinds.forEach(bar -> parts.add(bar.html(longest)));
    kinds.forEach(bar -> lines.add(bar.line()));
    String hint =
        "No cell is a " + (dates ? "date: try = value.toDate()" : "number: try = value.toNumber()");
    return new Card(
        json, counts.onScale() == 0 && counts.offScale() > 0 ? hint : "", Html.join(parts), lines);
  }

  static String bound(double position, boolean date) {
    if (!Double.isFinite(position)) {
      return "";
    }
    return date
        ? Scale.DATES.label(position)
        : BigDecimal.valueOf(position).stripTrailingZeros().toPlainString();
  }
}
