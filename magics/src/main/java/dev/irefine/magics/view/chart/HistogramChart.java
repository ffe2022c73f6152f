package dev.irefine.magics.view.chart;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Axis;
import dev.irefine.analysis.facet.FacetCounts;
import dev.irefine.analysis.facet.Scale;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Styles;
import dev.irefine.model.error.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;

/** Draws a histogram in HTML, or as a line of text. */
public final class HistogramChart {
  private static final int HEIGHT = 56;
  private static final int MAX_COLUMNS = 50;
  private static final String SPARKS = " ▁▂▃▄▅▆▇█";

  private HistogramChart() {}

  /**
   * Draws the bars of a histogram, with the ends of its axis labelled below.
   *
   * @param chosen whether the bar with this midpoint is selected
   */
  public static Html draw(FacetCounts.Histogram counts, Scale scale, DoublePredicate chosen) {
    Axis axis = counts.axis();
    List<Long> columns = columns(counts.bins());
    double span = axis.step() * binsPerColumn(counts.bins());
    long tallest = Math.max(1, Collections.max(columns));
    String width =
        String.format(Locale.ROOT, "%.2f%%", Math.floor(10_000.0 / columns.size()) / 100);
    var bars = new ArrayList<Html>();
    for (int i = 0; i < columns.size(); i++) {
      double from = axis.min() + i * span;
      long height = (long) Math.ceil((double) HEIGHT * columns.get(i) / tallest);
      String colour = chosen.test(from + span / 2) ? Styles.CHOSEN_BAR : Styles.BAR;
      bars.add(
          Html.tag(
                  "span",
                  "display:inline-block;vertical-align:bottom;width:"
                      + width
                      + ";height:"
                      + height
                      + "px;"
                      + colour)
              .with(
                  "title",
                  scale.label(from)
                      + " to "
                      + scale.label(from + span)
                      + ": "
                      + Words.number(columns.get(i)))
              .empty());
    }
    return Html.join(
        Html.tag(
                "div",
                "margin-top:6px;line-height:0;white-space:nowrap;border-bottom:" + Styles.RULE)
            .around(bars),
        Html.tag("div", Styles.MUTED + ";font-size:85%")
            .around(
                Html.tag("span", "float:right")
                    .around(end(scale, axis, axis.min() + columns.size() * span)),
                Html.text(end(scale, axis, axis.min()))));
  }

  public static String sparkline(FacetCounts.Histogram counts, Scale scale) {
    List<Long> columns = columns(counts.bins());
    double tallest = Math.max(1, Collections.max(columns));
    String sparks =
        columns.stream()
            .map(
                count ->
                    "" + SPARKS.charAt((int) Math.ceil((SPARKS.length() - 1) * count / tallest)))
            .collect(joining());
    return end(scale, counts.axis(), counts.axis().min())
        + " "
        + sparks
        + " "
        + end(scale, counts.axis(), counts.axis().max());
  }

  /** The label for one end of the axis. A date axis longer than a week omits the time of day. */
  private static String end(Scale scale, Axis axis, double position) {
    String label = scale.label(position);
    boolean days = scale == Scale.DATES && axis.max() - axis.min() > Duration.ofDays(7).toMillis();
    return days ? label.replaceFirst("T.*", "") : label;
  }

  private static int binsPerColumn(List<Long> bins) {
    return (bins.size() + MAX_COLUMNS) / (MAX_COLUMNS + 1);
  }

  private static List<Long> columns(List<Long> bins) {
    int each = binsPerColumn(bins);
    return IntStream.iterate(0, from -> from < bins.size(), from -> from + each)
        .mapToObj(from -> bins.stream().skip(from).limit(each).mapToLong(Long::longValue).sum())
        .toList();
  }
}
