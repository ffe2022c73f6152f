package dev.irefine.workflow.suggest;

import dev.irefine.analysis.facet.Facet;
import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.facet.TextFacet;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.Placeholder;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Mode;
import dev.irefine.engine.state.Page;
import dev.irefine.expressions.evaluation.ColumnExpression;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.rows.RowRemoval;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds rows that are not data: the header again, a row of units, and totals. */
final class RowDetector {
  /** So many columns are compared, which keeps the expression readable. */
  private static final int COMPARED_COLUMNS = 4;

  private static final int MAX_UNIT_LENGTH = 12;
  private static final Pattern AMOUNT = Pattern.compile("\\P{L}*\\d\\P{L}*");

  private RowDetector() {}

  /** In a table of one column, a value can be the column's name by chance. */
  static List<Finding> repeatedHeaders(TableSample table) {
    List<ColumnSample> named =
        table.columns().stream().filter(column -> column.scan().holdsOwnName()).toList();
    if (2 * named.size() <= table.columns().size()) {
      return List.of();
    }
    Stream<String> tests =
        named.stream().limit(COMPARED_COLUMNS).map(column -> holds(column, column.name()));
    boolean sure =
        named.size() > 1
            && named.stream().anyMatch(column -> column.share(column.name()::equals) < 0.5);
    return List.of(
        removing(joined("and", tests), "with the names of the columns again.").sureIf(sure));
  }

  static List<Finding> unitsAndTotals(TableSample table) {
    List<ColumnSample> amounts =
        table.columns().stream()
            .filter(column -> column.share(AMOUNT.asMatchPredicate()) >= 0.6)
            .toList();
    if (amounts.isEmpty()) {
      return List.of();
    }
    Stream<Finding> totals =
        table.columns().stream().flatMap(column -> totals(column, table, amounts).stream());
    return Stream.concat(units(table, amounts).stream(), totals).toList();
  }

  /** The first row, if it has short words above columns of numbers, and no numbers itself. */
  private static Optional<Finding> units(TableSample table, List<ColumnSample> amounts) {
    GridState grid = table.grid();
    List<@Nullable Object> first = Page.of(grid, grid.rows(), 0, 1).lines().get(0).cells();
    Function<ColumnSample, String> label =
        column -> Cells.label(first.get(grid.indexOf(column.name())));
    List<ColumnSample> headed =
        amounts.stream().filter(column -> isUnit(label.apply(column))).toList();
    boolean othersBlank =
        table.columns().stream()
            .allMatch(column -> headed.contains(column) || label.apply(column).isEmpty());
    if (headed.size() < (othersBlank ? 1 : 2)
        || amounts.stream().map(label).anyMatch(AMOUNT.asMatchPredicate())) {
      return Optional.empty();
    }
    Stream<String> tests =
        headed.stream().limit(COMPARED_COLUMNS).map(column -> holds(column, label.apply(column)));
    return Optional.of(removing(joined("and", tests), "with units in place of values."));
  }

  private static boolean isUnit(String label) {
    return !label.isEmpty() && label.length() <= MAX_UNIT_LENGTH && Placeholder.of(label).isEmpty();
  }

  /**
   * Total is also a company's name. In a row of totals, the other columns of text are mostly blank,
   * or the word occurs only in the last row.
   */
  private static Optional<Finding> totals(
      ColumnSample column, TableSample table, List<ColumnSample> amounts) {
    Set<String> words = column.scan().totalLabels();
    if (words.isEmpty()) {
      return Optional.empty();
    }
    List<ColumnSample> texts =
        table.columns().stream()
            .filter(other -> !other.equals(column) && !amounts.contains(other))
            .toList();
    IntPredicate looksLikeData =
        row ->
            row < table.rows() - 1
                && texts.size() > 1
                && texts.stream().noneMatch(other -> other.labelAt(row).isEmpty());
    if (IntStream.range(0, table.rows())
        .filter(row -> words.contains(column.labelAt(row)))
        .anyMatch(looksLikeData)) {
      return Optional.empty();
    }
    return Optional.of(
        removing(
            joined("or", words.stream().map(word -> holds(column, word))),
            "marked as a total in " + column.name() + ", which a sum would count twice."));
  }

  private static String holds(ColumnSample column, String text) {
    return GrelFragments.cell(column) + " == " + GrelLiterals.string(text);
  }

  private static String joined(String function, Stream<String> conditions) {
    List<String> all = conditions.toList();
    return all.size() == 1 ? all.get(0) : function + "(" + String.join(", ", all) + ")";
  }

  private static Finding removing(String condition, String description) {
    Facet rows = TextFacet.whereTrue(new ColumnExpression("", Expression.parse(condition)));
    return new Finding(
        Kind.ROW,
        null,
        count -> "The table has " + Words.count(count, "row") + " " + description,
        Fix.steps(new RowRemoval(new Selection(List.of(rows), Mode.ROWS), false)),
        false);
  }
}
