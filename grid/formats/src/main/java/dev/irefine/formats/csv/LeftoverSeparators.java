package dev.irefine.formats.csv;

import dev.irefine.formats.header.SampleValue;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * The separators and padding that a reading leaves in its cells. The right dialect leaves few. Each
 * kind counts once for a record, since one column of lists has as many as a wrong cut leaves.
 */
final class LeftoverSeparators {
  /** The characters of the separators that are tried. */
  private static final String MARKS = ",;|\t\u0001~^";

  private static final double TIGHT = 0.6;
  private static final double TAB = 1;

  /** The cost of a separator that a space follows, as in prose. */
  private static final double LOOSE = 0.25;

  private static final double DECIMAL_COMMA = 0.1;
  private static final double PADDING = 0.3;

  /** A character that the header lacks is much likelier to be text. */
  private static final double NOT_IN_HEADER = 0.3;

  /** What is added to the weight of a character that a record has more than once. */
  private static final double REPEATED = 0.3;

  private final double[] weights = new double[MARKS.length()];
  private final double spacesWeight;
  private final boolean paddedAfter;
  private final boolean paddedBefore;

  /**
   * @param first the header, or the first row of a table without one
   * @param mayBeTitle whether that row is a comment or has a blank line under it, and so says
   *     little about the rest
   */
  LeftoverSeparators(SampleRecord first, List<SampleRecord> body, boolean mayBeTitle) {
    double absent = mayBeTitle ? 1 : NOT_IN_HEADER;
    String names = String.join("", first.bare());
    Arrays.setAll(weights, mark -> names.indexOf(MARKS.charAt(mark)) >= 0 ? 1 : absent);
    spacesWeight = names.strip().indexOf(' ') >= 0 ? 1 : absent;
    paddedAfter = isPaddedAfter(first) && holdsForMost(body, LeftoverSeparators::isPaddedAfter);
    paddedBefore = isPaddedBefore(first) && holdsForMost(body, LeftoverSeparators::isPaddedBefore);
  }

  /** About 1 for a record that is plainly cut in the wrong places. */
  double in(SampleRecord record) {
    double cost = 0;
    for (int mark = 0; mark < weights.length; mark++) {
      cost += of(MARKS.charAt(mark), weights[mark], record);
    }
    cost += paddedAfter && isPaddedAfter(record) ? PADDING : 0;
    cost += paddedBefore && isPaddedBefore(record) ? PADDING : 0;
    return cost + (isSpaced(record) ? spacesWeight * TIGHT : 0);
  }

  private static double of(char mark, double weight, SampleRecord record) {
    double worst = 0;
    int count = 0;
    for (int i = 0; i < record.fields().size(); i++) {
      String field = record.fields().get(i);
      int at = record.quoted().get(i) ? -1 : field.indexOf(mark);
      if (at >= 0 && mark == ',' && record.row().get(i).isTyped()) {
        worst = Math.max(worst, DECIMAL_COMMA);
        continue;
      }
      for (; at >= 0; at = field.indexOf(mark, at + 1)) {
        count++;
        worst = Math.max(worst, mark < ' ' ? TAB : field.startsWith(" ", at + 1) ? LOOSE : TIGHT);
      }
    }
    return worst * (weight + (count < 2 ? 0 : REPEATED));
  }

  /** Whether a record is one cell in which spaces separate quoted texts, or several numbers. */
  private static boolean isSpaced(SampleRecord record) {
    if (record.fields().size() != 1
        || !record.quoted().isEmpty()
        || record.row().get(0).isTyped()) {
      return false;
    }
    String[] words = record.fields().get(0).strip().split(" ++", -1);
    long values =
        Arrays.stream(words)
            .filter(word -> word.startsWith("\"") || SampleValue.of(word).isTyped())
            .count();
    return values > 1 && 2 * values >= words.length;
  }

  private static boolean holdsForMost(List<SampleRecord> body, Predicate<SampleRecord> test) {
    return 2 * body.stream().filter(test).count() >= body.size();
  }

  private static boolean isPaddedAfter(SampleRecord record) {
    List<String> later =
        record.fields().stream().skip(1).filter(field -> !field.isEmpty()).toList();
    return !later.isEmpty()
        && record.quoted().nextSetBit(1) < 0
        && later.stream().allMatch(field -> field.charAt(0) == ' ' || field.charAt(0) == '\t');
  }

  private static boolean isPaddedBefore(SampleRecord record) {
    List<String> earlier = record.fields().subList(0, Math.max(0, record.fields().size() - 1));
    return record.quoted().isEmpty()
        && earlier.stream().anyMatch(field -> !field.isEmpty())
        && earlier.stream().allMatch(field -> field.isEmpty() || field.endsWith(" "));
  }
}
