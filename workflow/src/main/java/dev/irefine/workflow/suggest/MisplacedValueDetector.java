package dev.irefine.workflow.suggest;

import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds values that are stuck to the end of another column's, such as {@code Portland OR} in a row
 * with no state. The evidence is that the ending occurs where the other column is blank, and not
 * where it is filled.
 */
final class MisplacedValueDetector {
  private static final String SEPARATOR = "[ ,;]+";
  private static final Pattern SEPARATORS = Pattern.compile(SEPARATOR);
  private static final Pattern CAPITALS = Pattern.compile("[A-Z]{2,3}");

  /** The fix lists the other column's values, so they must be few. */
  private static final int MAX_VALUES = 300;

  /** So many blank rows are enough to rule out most pairs of columns. */
  private static final int SCREENED_ROWS = 100;

  private static final int MIN_ROWS_TO_BE_SURE = 3;

  private MisplacedValueDetector() {}

  static List<Finding> inspect(ColumnSample column, TableSample table) {
    if (column.scan().others() > 0
        || column.labels().stream().noneMatch(SEPARATORS.asPredicate())) {
      return List.of();
    }
    return table.columns().stream()
        .filter(home -> !home.equals(column) && home.filled() < table.rows())
        .filter(home -> home.labels().size() <= MAX_VALUES && home.scan().others() == 0)
        .flatMap(home -> misplaced(column, home).stream())
        .limit(1)
        .toList();
  }

  /** Looks in {@code column} for the values that are missing from {@code home}. */
  private static Optional<Finding> misplaced(ColumnSample column, ColumnSample home) {
    int[] blanks =
        IntStream.range(0, home.codes().length)
            .filter(row -> home.labelAt(row).isEmpty() && !column.labelAt(row).isEmpty())
            .limit(SCREENED_ROWS)
            .toArray();
    Set<String> known = Set.copyOf(home.labels());
    List<String> stems =
        Arrays.stream(blanks)
            .mapToObj(row -> stem(column.labelAt(row), known))
            .flatMap(Optional::stream)
            .toList();
    if (stems.isEmpty() || 5 * stems.size() < blanks.length) {
      return Optional.empty();
    }
    long elsewhere =
        IntStream.range(0, home.codes().length)
            .filter(
                row -> !home.labelAt(row).isEmpty() && stem(column.labelAt(row), known).isPresent())
            .count();
    Set<String> ordinary = Set.copyOf(column.labels());
    if (20 * elsewhere > home.filled()
        || 2 * stems.stream().filter(ordinary::contains).count() < stems.size()) {
      return Optional.empty();
    }
    String rest =
        "with a value of " + home.name() + " stuck to the end, where " + home.name() + " is blank.";
    return Optional.of(
        Finding.ofCells(Kind.PATTERN, column, rest, moving(column, home))
            .sureIf(elsewhere == 0 && stems.size() >= MIN_ROWS_TO_BE_SURE));
  }

  /** The text before an ending that is one of the known values. */
  private static Optional<String> stem(String text, Set<String> known) {
    return SEPARATORS
        .matcher(text)
        .results()
        .filter(gap -> gap.start() > 0 && known.contains(text.substring(gap.end())))
        .map(gap -> text.substring(0, gap.start()))
        .findFirst();
  }

  /** The first step fills the blanks. The second cuts an ending that the other column now holds. */
  private static Fix moving(ColumnSample column, ColumnSample home) {
    int length = home.labels().get(0).length();
    String ending =
        home.share(label -> label.length() == length && CAPITALS.matcher(label).matches()) == 1
            ? "[A-Z]{" + length + "}"
            : home.labels().stream()
                .sorted()
                .map(GrelFragments::literalRegex)
                .collect(Collectors.joining("|"));
    String match = ".match(/(.+?)" + SEPARATOR + "(" + ending + ")/), parts, ";
    return Fix.steps(
        Fix.transform(
            home,
            "if(isBlank(value), forNonBlank("
                + GrelFragments.cell(column)
                + match
                + "parts[1], value), value)"),
        Fix.transform(
            column,
            "forNonBlank(value"
                + match
                + "if(parts[1] == "
                + GrelFragments.cell(home)
                + ", parts[0], value), value)"));
  }
}
