package dev.irefine.expressions.evaluation;

import static java.util.Objects.requireNonNull;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The rows in which an expression failed, with the first as an example for a message.
 *
 * @param row the first one's index, from 0
 * @param cells its cells in {@code columns}, which the expression reads
 */
public record ExpressionFailures(
    long count, long row, List<String> columns, List<@Nullable Object> cells, String message) {
  private static final int MAX_COLUMNS = 4;
  private static final int MAX_LENGTH = 60;

  /**
   * Empty if no row failed.
   *
   * @param grid the one that the expression ran on
   * @param outcomes the {@link Outcome} in each row
   */
  public static Optional<ExpressionFailures> of(
      GridState grid, ColumnVersion outcomes, List<String> read) {
    long count = OutcomeCounts.of(grid.rows(), outcomes).failed();
    if (count == 0) {
      return Optional.empty();
    }
    List<String> columns = read.stream().filter(grid::has).limit(MAX_COLUMNS).toList();
    // A name that is longer than each of the others, and so cannot clash with them.
    String outcomeColumn = String.join("", columns) + " outcome";
    GridState shown = grid.projecting(columns).inserting(0, new Column(outcomeColumn, outcomes));
    RowSet failed = OutcomeCounts.failedRows(grid.rows(), outcomes);
    Page.Line line = Page.of(shown, failed, 0, 1).lines().get(0);
    List<@Nullable Object> cells = line.cells();
    String message = requireNonNull(((Outcome) requireNonNull(cells.get(0))).failure());
    return Optional.of(
        new ExpressionFailures(
            count, line.index(), columns, cells.subList(1, cells.size()), message));
  }

  /**
   * Two sentences: how many rows failed, and the example.
   *
   * @param subject what failed, such as {@code The expression}
   * @param consequence a clause to follow the count, with its comma, or nothing
   */
  public String describe(String subject, String consequence) {
    return subject + " failed in " + Words.count(count, "row") + consequence + ". " + example();
  }

  private String example() {
    List<String> values =
        IntStream.range(0, columns.size())
            .mapToObj(i -> columns.get(i) + " is " + quote(cells.get(i)))
            .toList();
    String where = values.isEmpty() ? "" : ", where " + String.join(" and ", values);
    return "In row " + (row + 1) + where + ": " + StringUtils.stripEnd(message, ".") + ".";
  }

  private static String quote(@Nullable Object cell) {
    String label = StringUtils.abbreviate(Cells.label(cell), "…", MAX_LENGTH);
    if (cell instanceof String) {
      return GrelLiterals.string(label);
    }
    return cell == null ? "blank" : cell instanceof CellError ? "an error" : label;
  }
}
