package dev.irefine.workflow.suggest;

import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import com.google.common.math.Quantiles;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.model.text.Numbers;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds numbers and years far outside the range of the middle 80% of their column. An outlier may
 * be true, so it gets a facet, unless it is a code such as -999 that stands for a missing number.
 */
final class OutlierDetector {
  private static final int MIN_VALUES = 10;

  /** The fences lie so many widths of that range beyond it: 9 standard deviations, if normal. */
  private static final double WIDTHS = 3;

  /** The same on a logarithmic scale, for amounts with a long upper tail. */
  private static final double LOG_WIDTHS = 1.5;

  /** Dates bunch up in a way that numbers do not, so they get at least this many years of room. */
  private static final int MIN_YEARS = 10;

  private static final Pattern MISSING_CODE = Pattern.compile("-?9{3,}(?:\\.0)?|-99(?:\\.0)?");

  /** A date in digits, with its year first or last. */
  private static final Pattern YEAR =
      Pattern.compile("(?:\\d\\d?\\D\\d\\d?\\D|(?=\\d{4}-\\d\\d-\\d\\d))(\\d{4}).*");

  private OutlierDetector() {}

  static List<Finding> inspect(ColumnSample column, TableSample table) {
    if (column.isNamedAsIdentifier() || column.holdsDigitCodes()) {
      return List.of();
    }
    double[] numbers = measured(column, OutlierDetector::number);
    if (isEnough(numbers, column)) {
      return numbers(column, numbers);
    }
    double[] years = measured(column, OutlierDetector::year);
    return isEnough(years, column) ? years(column, years) : List.of();
  }

  private static List<Finding> numbers(ColumnSample column, double[] numbers) {
    Range<Double> usual = fences(numbers);
    if (usual.lowerEndpoint().equals(usual.upperEndpoint())
        || (!column.scan().hasNumberOutside(usual.lowerEndpoint(), usual.upperEndpoint())
            && Arrays.stream(numbers).allMatch(usual::contains))) {
      return List.of();
    }
    String low = rounded(usual.lowerEndpoint(), RoundingMode.FLOOR);
    String high = rounded(usual.upperEndpoint(), RoundingMode.CEILING);
    Map<Boolean, List<String>> outside =
        column.labels().stream()
            .filter(label -> Numbers.parse(label) != null && !usual.contains(number(label)))
            .collect(Collectors.partitioningBy(MISSING_CODE.asMatchPredicate()));
    List<String> codes = outside.getOrDefault(true, List.of());
    var findings = new ArrayList<Finding>();
    if (!codes.isEmpty()) {
      String description =
          "with "
              + String.join(" or ", codes)
              + ", which is far from the other numbers and may stand for a blank.";
      findings.add(
          Finding.ofCells(
              Kind.OUTLIER,
              column,
              description,
              Fix.replacing(column, Maps.toMap(codes, code -> ""))));
    }
    if (codes.isEmpty() || !outside.getOrDefault(false, List.of()).isEmpty()) {
      String description =
          "with a number far from the others, outside " + low + " to " + high + ".";
      findings.add(outside(column, "value.toNumber()", low, high, description));
    }
    return findings;
  }

  private static List<Finding> years(ColumnSample column, double[] years) {
    Range<Double> middle = middle(years);
    double room = Math.max(MIN_YEARS, WIDTHS * (middle.upperEndpoint() - middle.lowerEndpoint()));
    String low = Long.toString(Math.round(middle.lowerEndpoint() - room));
    String high = Long.toString(Math.round(middle.upperEndpoint() + room));
    String year =
        column.scan().others() > 0
            ? "value.datePart(\"years\")"
            : "value.match(/" + YEAR + "/)[0].toNumber()";
    return List.of(
        outside(
            column,
            year,
            low,
            high,
            "with a date far from the others, outside the years " + low + " to " + high + "."));
  }

  private static Finding outside(
      ColumnSample column, String measure, String low, String high, String description) {
    String condition =
        "forNonBlank(%s, n, or(n < %s, n > %s), false)".formatted(measure, low, high);
    return Finding.ofCells(Kind.OUTLIER, column, description, Fix.selecting(column, condition));
  }

  /** If hardly any number is negative, every negative one is an outlier. */
  private static Range<Double> fences(double[] numbers) {
    Range<Double> middle = middle(numbers);
    double low = middle.lowerEndpoint();
    double high = middle.upperEndpoint();
    double median = Quantiles.median().compute(numbers);
    double width = high - low;
    if (width == 0) {
      return middle;
    }
    double above = high + WIDTHS * width;
    if (low >= 0 && high - median > 2 * (median - low)) {
      double smallest = low > 0 ? low : Math.min(1, high / 10);
      above = Math.max(above, high * Math.pow(high / smallest, LOG_WIDTHS));
    }
    boolean positive =
        low >= 0
            && Arrays.stream(numbers).filter(number -> number < 0 && number > -width / 10).count()
                == 0
            && 50 * Arrays.stream(numbers).filter(number -> number < 0).count() <= numbers.length;
    return Range.closed(
        Math.max(low - WIDTHS * width, positive ? 0 : -Double.MAX_VALUE),
        Math.min(above, Double.MAX_VALUE));
  }

  /** It leaves out at least one value at each end, so that an outlier cannot widen it. */
  private static Range<Double> middle(double[] values) {
    double[] sorted = Arrays.stream(values).sorted().toArray();
    int tenth = sorted.length / 10;
    return Range.closed(sorted[tenth], sorted[sorted.length - 1 - tenth]);
  }

  private static String rounded(double fence, RoundingMode outwards) {
    return BigDecimal.valueOf(fence)
        .round(new MathContext(3, outwards))
        .stripTrailingZeros()
        .toPlainString();
  }

  private static boolean isEnough(double[] values, ColumnSample column) {
    return values.length >= MIN_VALUES && values.length >= 0.8 * column.filled();
  }

  private static double[] measured(ColumnSample column, ToDoubleFunction<String> measure) {
    double[] byCode = column.labels().stream().mapToDouble(measure).toArray();
    return Arrays.stream(column.codes())
        .filter(code -> code != ColumnSample.BLANK && !Double.isNaN(byCode[code]))
        .mapToDouble(code -> byCode[code])
        .toArray();
  }

  private static double number(String label) {
    Number number = Numbers.parse(label);
    return number == null ? Double.NaN : number.doubleValue();
  }

  private static double year(String label) {
    Matcher date = YEAR.matcher(label);
    return date.matches() ? Integer.parseInt(date.group(1)) : Double.NaN;
  }
}
