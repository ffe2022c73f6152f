package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.FunctionalDependency;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The distinct texts of a column, and how often each occurs. */
record Vocabulary(ColumnSample column, Map<String, Long> counts) {
  /** A value in no more rows than this is rare. */
  static final int RARE = 2;

  /** A cell that lists more values is too long to read. The rest are suggested next time. */
  private static final int MAX_LISTED = 2_000;

  /** It is empty if a mere sample shows hardly any value twice, and so no usual spelling. */
  static Vocabulary of(ColumnSample column) {
    boolean unknown =
        column.scan().counts().isEmpty() && column.labels().size() > 0.9 * column.filled();
    return new Vocabulary(column, unknown ? Map.of() : column.textCounts());
  }

  static boolean hasLetter(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }

  /** Whether the counts are those of the whole column, and not of a sample. */
  boolean isComplete() {
    return column.scan().counts().isPresent();
  }

  long count(String value) {
    return counts.getOrDefault(value, 0L);
  }

  long rows() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  /** In a tie, a value with both capitals and small letters comes first, and then small letters. */
  List<String> mostCommonFirst() {
    return mostCommonFirst(counts.keySet());
  }

  private List<String> mostCommonFirst(Set<String> values) {
    record Ranked(long count, boolean mixedCase, String value) {}
    return values.stream()
        .map(value -> new Ranked(count(value), StringUtils.isMixedCase(value), value))
        .sorted(
            Comparator.comparingLong(Ranked::count)
                .thenComparing(Ranked::mixedCase)
                .thenComparing(Ranked::value)
                .reversed())
        .map(Ranked::value)
        .toList();
  }

  /**
   * Whether other columns show a rare value to be a thing of its own, as Iran is beside Iraq if it
   * has another capital. That is so if this column determines another, and no row of the rare value
   * holds what the usual value would lead one to expect there.
   */
  boolean standsApart(String rare, String usual, TableSample table) {
    List<FunctionalDependency> dependencies = table.dependencies().from(column);
    if (dependencies.isEmpty()) {
      return false;
    }
    int[] rareRows = rowsOf(rare).toArray();
    OptionalInt usualRow = rowsOf(usual).findFirst();
    if (rareRows.length == 0 || usualRow.isEmpty()) {
      return true;
    }
    long differing =
        dependencies.stream()
            .filter(dependency -> differs(dependency, rareRows, usualRow.getAsInt()))
            .count();
    return 2 * differing >= dependencies.size();
  }

  /** A sure finding and a doubtful one, each from a map of values to what they should be. */
  List<Finding> findings(
      Map<String, String> sure, Map<String, String> doubtful, String description) {
    return Stream.of(true, false)
        .filter(isSure -> !(isSure ? sure : doubtful).isEmpty())
        .map(
            isSure ->
                Finding.ofCells(
                        Kind.SPELLING, column, description, listing(isSure ? sure : doubtful))
                    .sureIf(isSure))
        .toList();
  }

  Fix listing(Map<String, String> replacements) {
    return Fix.replacing(
        column,
        mostCommonFirst(replacements.keySet()).stream()
            .limit(MAX_LISTED)
            .collect(Collectors.toMap(value -> value, replacements::get)));
  }

  private static boolean differs(FunctionalDependency dependency, int[] rows, int usualRow) {
    int[] codes = dependency.target().codes();
    int expected = dependency.expected(usualRow);
    return Arrays.stream(rows).noneMatch(row -> codes[row] == expected)
        && Arrays.stream(rows).anyMatch(row -> codes[row] != ColumnSample.BLANK);
  }

  private IntStream rowsOf(String value) {
    int code = column.labels().indexOf(value);
    int[] codes = column.codes();
    return IntStream.range(0, code < 0 ? 0 : codes.length).filter(row -> codes[row] == code);
  }
}
