package dev.irefine.analysis.synthesis;

import dev.irefine.model.cell.Cells;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Judges a formula by the rows that have no example. A right formula seldom fails on them, and
 * gives text that looks like what it gives for the examples.
 */
final class SamplePenalty {
  private static final int DIGIT = 1;
  private static final int LETTER = 2;
  private static final int SPACE = 4;
  private static final int PUNCTUATION = 8;
  private static final int SPACE_AT_END = 16;
  private static final int PUNCTUATION_AT_END = 32;

  private SamplePenalty() {}

  /**
   * @param texts what the formula gives for the examples
   */
  static double of(Formula formula, List<String> texts, Specification specification) {
    Set<Integer> kinds = texts.stream().map(SamplePenalty::kinds).collect(Collectors.toSet());
    var results = new HashSet<>(texts);
    double unlike = 0;
    for (int row : specification.sample()) {
      String text = formula.text(row);
      if (text != null && !text.isEmpty()) {
        results.add(text);
        unlike += difference(kinds(text), kinds) + lengthDifference(text, texts);
      }
    }
    int rows = Math.max(1, specification.sample().size());
    return ofFailures(formula, specification)
        + unlike / rows
        + (results.size() == 1 && rows > 2 ? 1.5 : 0)
        + (texts.contains("") ? 1 : 0);
  }

  static double ofFailures(Formula formula, Specification specification) {
    if (!specification.blankRows().isEmpty()) {
      return specification.blankRows().stream().anyMatch(row -> Cells.hasData(formula.value(row)))
          ? 2.5
          : 0;
    }
    double failures = 0;
    for (int row : specification.sample()) {
      failures += Cells.hasData(formula.value(row)) ? 0 : 1;
    }
    return failures == 0 ? 0 : 0.4 + 4 * failures / specification.sample().size();
  }

  /** How far some kinds of character are from those of the nearest example. */
  private static double difference(int kinds, Set<Integer> ofExamples) {
    double least = Double.MAX_VALUE;
    for (int example : ofExamples) {
      int differing = kinds ^ example;
      int major = differing & (DIGIT | LETTER | SPACE_AT_END);
      least = Math.min(least, 1.2 * Integer.bitCount(major) + 0.4 * Integer.bitCount(differing));
    }
    return least;
  }

  /** Codes, such as years and postcodes, tend to keep their length. */
  private static double lengthDifference(String text, List<String> examples) {
    boolean isCode =
        examples.get(0).length() > 1 && examples.get(0).chars().noneMatch(Character::isLowerCase);
    return isCode && examples.stream().noneMatch(example -> example.length() == text.length())
        ? 0.3
        : 0;
  }

  private static int kinds(String text) {
    int kinds = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean atEnd = i == 0 || i == text.length() - 1;
      if (Character.isLetterOrDigit(c)) {
        kinds |= Character.isDigit(c) ? DIGIT : LETTER;
      } else if (Character.isWhitespace(c)) {
        kinds |= atEnd ? SPACE_AT_END : SPACE;
      } else {
        kinds |= atEnd ? PUNCTUATION_AT_END : PUNCTUATION;
      }
    }
    return kinds;
  }
}
