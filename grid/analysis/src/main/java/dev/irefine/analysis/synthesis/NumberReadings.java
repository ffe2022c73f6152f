package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The ways to get a number from the input columns. */
final class NumberReadings {
  private static final int PER_COLUMN = 5;
  private static final Pattern GROUPED = Pattern.compile("\\d,\\d{3}(?!\\d)");
  private static final Pattern DECIMAL_COMMA = Pattern.compile("\\d,\\d");
  private static final Pattern NEGATIVE = Pattern.compile("(?<![\\p{L}\\d])-\\d");
  private static final Pattern SEVERAL =
      Pattern.compile("\\d[^\\d]*[^\\d.,' ][^\\d]*\\d|\\d\\D\\D+\\d");

  private NumberReadings() {}

  /** The numbers in the columns, the likeliest first. */
  static List<Formula> of(List<InputColumn> columns, Specification specification) {
    var readings = new ArrayList<Formula>();
    for (InputColumn column : columns) {
      var candidates = new ArrayList<>(List.of(column.cell()));
      candidates.addAll(inText(column, specification));
      candidates.removeIf(formula -> !specification.gives(formula, Number.class));
      specification.distinct(candidates, 2 * PER_COLUMN).stream()
          .sorted(
              comparingDouble(
                  formula -> formula.cost() + SamplePenalty.ofFailures(formula, specification)))
          .limit(PER_COLUMN)
          .forEach(readings::add);
    }
    readings.sort(comparingDouble(Formula::cost));
    return readings;
  }

  /** Sums, differences, products and quotients of two numbers. */
  static List<Formula> combined(List<Formula> readings) {
    var results = new ArrayList<Formula>();
    List<Formula> likeliest = readings.subList(0, Math.min(readings.size(), 4));
    for (int i = 0; i < likeliest.size(); i++) {
      for (int j = 0; j < likeliest.size(); j++) {
        List<String> operators =
            i < j ? List.of(" + ", " * ", " - ", " * 1.0 / ") : List.of(" - ", " * 1.0 / ");
        for (String operator : i == j ? List.<String>of() : operators) {
          Formula left = likeliest.get(i);
          results.add(left.pool().of(2, "(", left, operator, likeliest.get(j), ")"));
        }
      }
    }
    return results;
  }

  private static List<Formula> inText(InputColumn column, Specification specification) {
    Formula text = column.text();
    var texts = new ArrayList<>(List.of(column.cell()));
    boolean grouped = specification.anyMatches(text, GROUPED);
    if (!specification.anyMatches(text, SEVERAL)) {
      if (grouped) {
        texts.add(text.then(".replace(\",\", \"\")", 0.2));
      }
      if (specification.anyMatches(text, DECIMAL_COMMA)) {
        texts.add(text.then(".replace(/[^\\d,-]/, \"\").replace(\",\", \".\")", grouped ? 1 : 0.3));
      }
      texts.add(text.then(".replace(/[^\\d.-]/, \"\")", 0.5));
    }
    String sign = specification.anyMatches(text, NEGATIVE) ? "-?" : "";
    Formula plain = grouped ? text.then(".replace(\",\", \"\")", 0.2) : text;
    Formula decimals = plain.then(".find(/" + sign + "\\d+(?:\\.\\d+)?/)", 0.9);
    Formula wholes = text.then(".find(/\\d+/)", 0.6);
    for (String index : List.of("[0]", "[-1]", "[1]", "[2]")) {
      texts.add(decimals.then(index, 0.45));
      texts.add(wholes.then(index, 0.45).then(".toNumber()", 0.8));
    }
    return texts.stream()
        .map(
            formula ->
                specification.gives(formula, Long.class)
                    ? formula
                    : formula.then(".toNumber()", 0.3))
        .toList();
  }
}
