package dev.irefine.workflow.suggest;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import dev.irefine.analysis.clustering.NumbersAndCodes;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.Placeholder;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.analysis.quality.Typos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds rare values that look like a common value mistyped.
 *
 * <p>One rare value proves little: Gambia may be right beside Zambia. So the column as a whole must
 * speak for it. If nearly all of a column's rare values lie next to common ones, they are typos,
 * because real rare values would mostly resemble nothing.
 */
final class MisspellingDetector {
  /** Only so many of the most common values are tried, which keeps the work linear. */
  private static final int MAX_TARGETS = 200;

  /** The usual spelling is in at least so many rows for each row of a misspelling. */
  private static final int MIN_RATIO = 5;

  /** So many distinct misspellings show that the column was typed or scanned carelessly. */
  private static final int MANY = 5;

  private static final double MAX_RARE_SHARE = 0.02;
  private static final int MIN_LONG_WORD = 6;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private MisspellingDetector() {}

  static List<Finding> inspect(ColumnSample column, TableSample table) {
    Vocabulary vocabulary = Vocabulary.of(column);
    List<String> values =
        vocabulary.mostCommonFirst().stream()
            .filter(value -> Vocabulary.hasLetter(value) && Placeholder.of(value).isEmpty())
            .toList();
    // A slip of spelling leaves the digits alone, so only values with the same digits are compared.
    var targets = new HashMap<String, List<String>>();
    var meant = new HashMap<String, String>();
    long unexplained = 0;
    for (String value : values) {
      List<String> common =
          targets.computeIfAbsent(DIGIT.retainFrom(value), unused -> new ArrayList<>());
      List<String> near = nearest(value, common, vocabulary);
      if (near.size() == 1) {
        meant.put(value, near.get(0));
      } else if (near.isEmpty() && vocabulary.count(value) <= Vocabulary.RARE) {
        unexplained++;
      } else if (near.isEmpty() && common.size() < MAX_TARGETS) {
        common.add(value);
      }
    }
    var sure = new HashMap<String, String>();
    var doubtful = new HashMap<String, String>();
    boolean closed = vocabulary.isComplete() && 3 * unexplained <= meant.size();
    boolean fewRare = vocabulary.isComplete() && unexplained <= MAX_RARE_SHARE * vocabulary.rows();
    meant.forEach(
        (value, usual) -> {
          boolean safe =
              ((closed && meant.size() >= MANY) || (fewRare && isUnmistakable(value, usual)))
                  && !vocabulary.standsApart(value, usual, table);
          if (safe || closed || isWorthALook(value, usual)) {
            (safe ? sure : doubtful).put(value, usual);
          }
        });
    Map<String, String> units = misspeltUnits(values, vocabulary);
    doubtful.keySet().removeAll(units.keySet());
    sure.putAll(units);
    return vocabulary.findings(
        sure, doubtful, "with what looks like a misspelling of a more common value.");
  }

  /** The more often a value occurs, the less likely it is a typo, so the ratio grows with it. */
  private static List<String> nearest(String value, List<String> common, Vocabulary vocabulary) {
    long count = vocabulary.count(value);
    List<String> near =
        common.stream()
            .takeWhile(usual -> vocabulary.count(usual) / count >= Math.max(MIN_RATIO, count))
            .filter(usual -> Typos.isNear(value, usual) && isMisspelling(value, usual))
            .toList();
    List<String> oneEdit =
        near.stream().filter(usual -> Typos.edits(value, usual, 1) >= 0).toList();
    return oneEdit.isEmpty() ? near : oneEdit;
  }

  /** The words that the two share do not count, or they would excuse a wholly different word. */
  private static boolean isMisspelling(String value, String usual) {
    NumbersAndCodes one = NumbersAndCodes.of(value);
    NumbersAndCodes other = NumbersAndCodes.of(usual);
    String letters = other.lettersBeyond(one);
    return one.agreeWith(other)
        && !Typos.fold(value).equals(Typos.fold(usual))
        && Typos.edits(one.lettersBeyond(other), letters, (letters.length() + 1) / 3) >= 0;
  }

  /**
   * Two real words often differ by one letter, most of all at their ends. They very seldom differ
   * by a letter that is swapped, doubled or left out in the middle of a long word.
   */
  private static boolean isUnmistakable(String value, String usual) {
    String typed = NumbersAndCodes.of(value).lettersBeyond(NumbersAndCodes.of(usual));
    String word = NumbersAndCodes.of(usual).lettersBeyond(NumbersAndCodes.of(value));
    if (word.length() < MIN_LONG_WORD || Typos.edits(typed, word, 1) != 1) {
      return false;
    }
    int first = StringUtils.indexOfDifference(typed, word);
    boolean replaced = typed.length() == word.length() && typed.endsWith(word.substring(first + 1));
    return !replaced && first > 0 && first < Math.max(typed.length(), word.length()) - 1;
  }

  /** Among many rare values, such as names, short ones are near each other by chance. */
  private static boolean isWorthALook(String value, String usual) {
    return usual.length() >= 4 && Typos.edits(value, usual, usual.length() >= 15 ? 2 : 1) >= 0;
  }

  /** Repairs the word after a number, if nearly every cell is a number and that same word. */
  private static Map<String, String> misspeltUnits(List<String> values, Vocabulary vocabulary) {
    Map<String, List<String>> byUnit =
        values.stream()
            .filter(
                value ->
                    DIGIT.matches(value.charAt(0))
                        && DIGIT.matchesAllOf(StringUtils.substringBefore(value, ' ')))
            .collect(Collectors.groupingBy(value -> StringUtils.substringAfter(value, ' ')));
    Map<String, Long> rows =
        Maps.transformValues(byUnit, some -> some.stream().mapToLong(vocabulary::count).sum());
    String usual =
        rows.keySet().stream()
            .filter(unit -> rows.getOrDefault(unit, 0L) >= 0.9 * vocabulary.rows())
            .findAny()
            .orElse("");
    var repaired = new HashMap<String, String>();
    byUnit.forEach(
        (unit, some) -> {
          boolean singular = usual.startsWith(unit) || unit.startsWith(usual);
          if (usual.length() >= MIN_LONG_WORD
              && DIGIT.matchesNoneOf(unit)
              && !singular
              && Typos.isNear(unit, usual)
              && Typos.edits(unit, usual, 2) > 0
              && unit.length() >= MIN_LONG_WORD - 1) {
            some.forEach(
                value ->
                    repaired.put(value, StringUtils.substringBefore(value, ' ') + " " + usual));
          }
        });
    return repaired;
  }
}
