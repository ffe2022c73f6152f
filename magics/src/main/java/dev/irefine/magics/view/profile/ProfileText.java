package dev.irefine.magics.view.profile;

import static java.util.stream.Collectors.joining;

import dev.irefine.analysis.facet.Scale;
import dev.irefine.analysis.profile.CellType;
import dev.irefine.analysis.profile.ColumnProfile;
import dev.irefine.analysis.profile.ColumnSummary;
import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.chart.HistogramChart;
import dev.irefine.model.error.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** The words of {@code %describe} for one column, which its text and its HTML share. */
record ProfileText(ColumnProfile profile) {
  static final int SHOWN = 3;
  private static final MathContext AVERAGE_DIGITS = new MathContext(6);

  /** The column's types, with their counts if there is more than one type. */
  List<String> types() {
    ColumnSummary summary = profile.summary();
    List<CellType> types = summary.dataTypes();
    return types.stream()
        .map(
            type -> type.word() + (types.size() == 1 ? "" : " " + Words.number(summary.rows(type))))
        .toList();
  }

  /** The range of the histogram, or else a remark if most of the text could be read as numbers. */
  Optional<String> remark() {
    ColumnSummary summary = profile.summary();
    return profile
        .chart()
        .map(
            chart ->
                chart.scale().label(chart.extent().least())
                    + " to "
                    + chart.scale().label(chart.extent().most()))
        .or(
            () ->
                Optional.of(Words.number(summary.numerals()) + " could be numbers")
                    .filter(remark -> 2 * summary.numerals() > summary.rowsWithData()));
  }

  Optional<String> averages() {
    return profile
        .chart()
        .map(
            chart ->
                "mean %s, median %s".formatted(mean(chart), chart.scale().label(chart.median())));
  }

  /**
   * The rarest values, unless they are shown already, or are no rarer than the commonest. Among
   * numbers or dates that hardly repeat, none stands out by being rare.
   */
  List<ColumnSummary.Frequent> rarest() {
    if (profile.chart().isPresent()
        && 2 * profile.summary().distinct() > profile.summary().rowsWithData()) {
      return List.of();
    }
    List<ColumnSummary.Frequent> frequent = profile.summary().frequent();
    List<ColumnSummary.Frequent> shown = profile.chart().isPresent() ? List.of() : first(frequent);
    return first(
        profile.summary().rarest().stream()
            .filter(value -> value.count() < frequent.get(0).count() && !shown.contains(value))
            .toList());
  }

  /** Such as {@code 2 more}, if some patterns are not shown. */
  Optional<String> morePatterns() {
    long more = profile.patterns().distinct() - SHOWN;
    return Optional.of(Words.number(more) + " more").filter(words -> more > 0);
  }

  /** The chart of a column of numbers or dates, or else its commonest values. */
  String values() {
    return profile
        .chart()
        .map(chart -> HistogramChart.sparkline(chart.histogram(), chart.scale()))
        .orElseGet(() -> counted(profile.summary().frequent()));
  }

  /** The lines that go under {@link #values}. */
  List<String> details() {
    var lines = new ArrayList<String>();
    averages().ifPresent(lines::add);
    if (!rarest().isEmpty()) {
      lines.add("rarest: " + counted(rarest()));
    }
    if (profile.patterns().distinct() > 0) {
      lines.add(
          "patterns: "
              + counted(profile.patterns().frequent())
              + morePatterns().map(more -> " and " + more).orElse(""));
    }
    return lines;
  }

  static List<ColumnSummary.Frequent> first(List<ColumnSummary.Frequent> values) {
    return values.stream().limit(SHOWN).toList();
  }

  static Object abridged(Object cell) {
    return cell instanceof String text ? CellView.abridge(text, 32) : cell;
  }

  private static String counted(List<ColumnSummary.Frequent> values) {
    return first(values).stream()
        .map(
            value ->
                '"' + CellView.text(abridged(value.cell())) + "\" ×" + Words.number(value.count()))
        .collect(joining(", "));
  }

  /** A date's mean is cut to its day, and a number's keeps all its whole digits. */
  private static String mean(ColumnProfile.Chart chart) {
    double mean = chart.extent().mean();
    if (chart.scale() == Scale.DATES) {
      return StringUtils.substringBefore(Scale.DATES.label(mean), "T");
    }
    BigDecimal rounded = BigDecimal.valueOf(mean).round(AVERAGE_DIGITS);
    return Scale.NUMBERS.label(rounded.scale() < 0 ? Math.rint(mean) : rounded.doubleValue());
  }
}
