package dev.irefine.analysis.synthesis;

import static java.util.Objects.requireNonNull;

import dev.irefine.expressions.grel.GrelLiterals;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** The tests that could tell one kind of row from another. */
final class Conditions {
  private static final int MAX_WORDS = 30;

  private static final List<String> REGEXES =
      List.of(
          "\\d",
          "\\p{L}",
          "^\\d",
          "^\\p{L}",
          "\\d$",
          "^\\d+$",
          "\\p{Ll}",
          "^\\p{Lu}",
          "\\b\\p{Lu}{2,}\\b",
          "\\d{4}");

  private Conditions() {}

  /**
   * @param isCategory whether it looks for a value or a word that the column repeats
   */
  record Condition(Formula test, boolean isCategory) {
    boolean holds(int row) {
      return Boolean.TRUE.equals(test.value(row));
    }
  }

  /** Conditions that are true or false for each of the specification's examples. */
  static List<Condition> of(List<InputColumn> columns, Specification specification) {
    var conditions = new ArrayList<Condition>();
    for (InputColumn column : columns) {
      List<String> texts = specification.texts(column.text());
      var tests = new ArrayList<>(List.of(column.cell().within("isBlank(", ")", 0.3)));
      if (texts != null) {
        tests.addAll(onText(column.text(), texts));
        conditions.addAll(onWords(column.text(), texts, specification));
      }
      tests.forEach(test -> conditions.add(new Condition(test, false)));
    }
    for (Formula number : NumberReadings.of(columns, specification).stream().limit(3).toList()) {
      thresholds(number, specification).forEach(test -> conditions.add(new Condition(test, false)));
    }
    conditions.removeIf(condition -> !specification.gives(condition.test, Boolean.class));
    return conditions;
  }

  /** Tests for an example's whole text, if the column repeats it, and for each of its words. */
  private static List<Condition> onWords(
      Formula text, List<String> texts, Specification specification) {
    List<String> sample =
        specification.sample().stream().map(text::text).filter(Objects::nonNull).toList();
    List<Set<String>> sampleWords =
        sample.stream().map(other -> Set.copyOf(Tokens.words(other))).toList();
    var conditions = new ArrayList<Condition>();
    for (String example : texts) {
      if (Collections.frequency(sample, example) > 1) {
        conditions.add(
            new Condition(
                text.within("(", " == " + GrelLiterals.string(example) + ")", 1.4), true));
      }
      for (String word : Tokens.words(example).stream().limit(MAX_WORDS).toList()) {
        boolean isDigits = Tokens.isDigits(word);
        boolean recurs =
            !isDigits && sampleWords.stream().filter(words -> words.contains(word)).count() > 1;
        double cost = isDigits ? 3.5 : recurs ? 1.6 : 2.6;
        conditions.add(
            new Condition(text.then(".contains(" + GrelLiterals.string(word) + ")", cost), recurs));
      }
    }
    return conditions;
  }

  private static List<Formula> onText(Formula text, List<String> texts) {
    var tests = new ArrayList<Formula>();
    for (String separator : Tokens.separators(texts)) {
      String literal = GrelLiterals.string(separator);
      tests.add(text.then(".contains(" + literal + ")", 0.9 + 0.1 * separator.length()));
      tests.add(text.then(".startsWith(" + literal + ")", 1.05));
      tests.add(text.then(".endsWith(" + literal + ")", 1.3));
      Formula parts = text.then(".split(" + literal + ")", 0.55);
      IntStream.rangeClosed(2, 6)
          .forEach(count -> tests.add(parts.within("(", ".length() > " + count + ")", 1.1)));
    }
    REGEXES.forEach(
        regex -> tests.add(text.then(".contains(/" + regex + "/)", 1.1 + 0.05 * regex.length())));
    IntStream.rangeClosed(1, 4)
        .forEach(
            count -> tests.add(text.within("(", ".find(/\\d+/).length() > " + count + ")", 1.9)));
    for (String example : texts) {
      tests.add(text.within("(", ".length() > " + example.length() + ")", 2.4));
      tests.add(text.within("(", ".length() == " + example.length() + ")", 2.5));
      if (!example.isEmpty()) {
        tests.add(
            text.then(
                ".startsWith("
                    + GrelLiterals.string(Character.toString(example.codePointAt(0)))
                    + ")",
                3.2));
      }
    }
    return tests;
  }

  /** For each gap between the examples' numbers, a comparison with the roundest number in it. */
  private static List<Formula> thresholds(Formula number, Specification specification) {
    double[] values =
        specification.rows().stream()
            .mapToDouble(row -> ((Number) requireNonNull(number.value(row))).doubleValue())
            .filter(Double::isFinite)
            .sorted()
            .distinct()
            .toArray();
    var tests = new ArrayList<Formula>();
    for (int i = 1; i < values.length; i++) {
      BigDecimal limit = roundest(BigDecimal.valueOf(values[i - 1]), BigDecimal.valueOf(values[i]));
      tests.add(
          number.within(
              "(", " < " + StepRounding.literal(limit) + ")", limit.signum() == 0 ? 0 : 1.7));
    }
    return tests;
  }

  /** The number with the fewest digits that is above {@code low}, and at most {@code high}. */
  private static BigDecimal roundest(BigDecimal low, BigDecimal high) {
    for (int scale = -18; ; scale++) {
      BigDecimal next =
          low.setScale(scale, RoundingMode.FLOOR).add(BigDecimal.ONE.scaleByPowerOfTen(-scale));
      if (next.compareTo(high) <= 0) {
        return next;
      }
    }
  }
}
