package dev.irefine.workflow.suggest;

import dev.irefine.analysis.facet.Selection;
import dev.irefine.analysis.quality.ColumnSample;
import dev.irefine.analysis.quality.TableSample;
import dev.irefine.analysis.quality.UniquenessCheck;
import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.rows.DuplicateRemoval;
import dev.irefine.workflow.suggest.Suggestion.Kind;
import java.util.List;

/** Finds repeated rows and keys. Neither is ever sure, since the same thing can happen twice. */
final class DuplicateDetector {
  private static final int MIN_ROWS = 4;

  /** A column with more repeats than this is no key. */
  private static final double MAX_REPEATED = 0.05;

  private DuplicateDetector() {}

  /** If most rows repeat, the table just has few columns, and nothing is suggested. */
  static List<Finding> repeatedRows(TableSample table) {
    GridState grid = table.grid();
    if (table.rows() < 2
        || table.columns().stream().anyMatch(column -> isUnique(column, table))
        || UniquenessCheck.passes(grid.rows(), cells(table))) {
      return List.of();
    }
    ColumnVersion repeats = HashJoin.within(grid.rows(), cells(table)).repeats(grid.engine());
    if (2 * grid.rows().keep(repeats).count() > grid.rows().count()) {
      return List.of();
    }
    return List.of(
        new Finding(
            Kind.DUPLICATE,
            null,
            count ->
                "The table has "
                    + Words.count(count, "row")
                    + " equal to an earlier row in every column.",
            Fix.steps(new DuplicateRemoval(Selection.ALL, grid.names(), false)),
            false));
  }

  static List<Finding> repeatedKeys(ColumnSample column, TableSample table) {
    // Each column costs a shuffle, so in a large table only the first likely key is checked.
    boolean skipped =
        !table.isWhole()
            && table.columns().stream()
                .takeWhile(other -> !other.equals(column))
                .anyMatch(other -> looksLikeKey(other, table));
    if (skipped
        || !looksLikeKey(column, table)
        || isUnique(column, table)
        || repeatsOnlyInEqualRows(column, table)) {
      return List.of();
    }
    RowSet rows = table.grid().rows();
    if (!table.isWhole()
        && sharingAValue(rows, column.cells()).count() > 2 * MAX_REPEATED * rows.count()) {
      return List.of();
    }
    return List.of(
        Finding.ofCells(
            Kind.DUPLICATE,
            column,
            "with a value that is in another row too, although nearly all its values are unique.",
            new Fix.DuplicatesFacet(column.name())));
  }

  /** The rows whose value is also in another row. */
  static RowSet sharingAValue(RowSet rows, ColumnVersion cells) {
    HashJoin equal = HashJoin.within(BlankRule.DATA.in(rows, cells), List.of(cells));
    return rows.keep(equal.atLeast(rows.engine(), 2));
  }

  private static boolean looksLikeKey(ColumnSample column, TableSample table) {
    int filled = column.filled();
    int repeats = filled - column.labels().size();
    // A sample has few of the repeats: both rows of a pair must be drawn.
    double drawn = table.rows() / (double) table.grid().rows().count();
    return (column.isNamedAsIdentifier() || column.equals(table.columns().get(0)))
        && filled >= Math.max(MIN_ROWS, 0.9 * table.rows())
        && repeats <= Math.max(Math.min(2, filled / MIN_ROWS), MAX_REPEATED * filled * drawn)
        && column.share(label -> label.contains(" ")) < 0.5;
  }

  /** Whether every row of the whole table has a value of its own. */
  private static boolean isUnique(ColumnSample column, TableSample table) {
    RowSet rows = table.grid().rows();
    return column.labels().size() == table.rows()
        && (table.isWhole()
            || (looksLikeKey(column, table)
                && UniquenessCheck.passes(rows, List.of(column.cells()))));
  }

  /** Such repeats are already listed as repeated rows. */
  private static boolean repeatsOnlyInEqualRows(ColumnSample column, TableSample table) {
    RowSet sharing = sharingAValue(table.grid().rows(), column.cells());
    Engine engine = sharing.engine();
    return sharing.count() == 0
        || sharing.keep(HashJoin.within(sharing, List.of(column.cells())).repeats(engine)).count()
            == sharing.keep(HashJoin.within(sharing, cells(table)).repeats(engine)).count();
  }

  private static List<ColumnVersion> cells(TableSample table) {
    return table.columns().stream().map(ColumnSample::cells).toList();
  }
}
