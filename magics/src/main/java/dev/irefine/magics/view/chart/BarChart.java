package dev.irefine.magics.view.chart;

import static java.util.stream.Collectors.joining;

import dev.irefine.magics.view.CellView;
import dev.irefine.magics.view.Html;
import dev.irefine.magics.view.Svg;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Bars that run sideways, so that long labels can be read. Each has its value at its end.
 *
 * @param values for each label, a number or null for each series
 */
public record BarChart(List<String> labels, List<List<@Nullable Object>> values) {
  private static final int BAR = 16;

  public Svg.Picture draw(ChartFrame frame) {
    List<Number> numbers =
        values.stream()
            .flatMap(List::stream)
            .filter(Objects::nonNull)
            .map(Number.class::cast)
            .toList();
    DoubleSummaryStatistics range =
        numbers.stream().mapToDouble(Number::doubleValue).summaryStatistics();
    range.accept(0);
    Ticks axis = Ticks.ofNumbers(range.getMin(), range.getMax(), /* whole= */ false);
    List<String> shown = labels.stream().map(label -> CellView.abridge(label, 30)).toList();
    int margin =
        ChartFrame.widest(numbers.stream().map(BarChart::format).toList()) + ChartFrame.GAP;
    int labelsEnd = ChartFrame.GAP + ChartFrame.widest(shown);
    int left = labelsEnd + ChartFrame.GAP + (range.getMin() < 0 ? margin : 0);
    DoubleUnaryOperator x =
        value -> left + axis.fraction(value) * (ChartFrame.WIDTH - margin - left);

    var marks = new ArrayList<Html>();
    int y = frame.top();
    for (int row = 0; row < labels.size(); row++) {
      List<@Nullable Object> own = values.get(row);
      marks.add(ChartFrame.label(labelsEnd, y + BAR * own.size() / 2.0, "end", shown.get(row)));
      for (int series = 0; series < own.size(); series++, y += BAR) {
        if (own.get(series) instanceof Number value) {
          marks.add(
              bar(x.applyAsDouble(0), x.applyAsDouble(value.doubleValue()), y, series, value));
        }
      }
      y += ChartFrame.GAP;
    }
    double zero = x.applyAsDouble(0);
    marks.add(ChartFrame.rule(zero, frame.top() - 4, zero, y - 4, ChartFrame.INK));
    return frame.around(marks, y);
  }

  /** A line for each label, with its values. */
  public String text() {
    return IntStream.range(0, labels.size())
        .mapToObj(
            row ->
                values.get(row).stream()
                    .map(value -> value instanceof Number number ? format(number) : "-")
                    .collect(joining("  ", CellView.text(labels.get(row)) + "  ", "")))
        .collect(joining("\n"));
  }

  private static Html bar(double zero, double end, int y, int series, Number value) {
    boolean negative = value.doubleValue() < 0;
    return Html.join(
        Svg.rect(Math.min(zero, end), y, Math.abs(end - zero), BAR - 1)
            .with("fill", ChartFrame.colour(series))
            .empty(),
        ChartFrame.label(
            end + (negative ? -4 : 4), y + BAR / 2.0, negative ? "end" : "start", format(value)));
  }

  /** With at most two decimals, or else three digits for a number that is tiny or huge. */
  private static String format(Number number) {
    double magnitude = Math.abs(number.doubleValue());
    if (number instanceof Long || magnitude == 0 || (magnitude >= 1 && magnitude < 1e15)) {
      return new DecimalFormat("#,##0.##", DecimalFormatSymbols.getInstance(Locale.US))
          .format(number);
    }
    return new BigDecimal(number.doubleValue(), new MathContext(3)).stripTrailingZeros().toString();
  }
}
