package dev.irefine.workflow.operation.projects;

import dev.irefine.engine.rows.GridConcatenation;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.rows.NthMatches;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.rows.RowRepetition;
import dev.irefine.engine.rows.RowsAtAddresses;
import dev.irefine.engine.rows.TableSize;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.NewColumns;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;

/**
 * Both tables of a join, with each row of this one matched to its first row in the other. That
 * already is the join if no row has a second match. Otherwise the rows are repeated, and each copy
 * is paired with another of the matches.
 */
record MatchedRows(
    ProjectJoin join,
    GridState grid,
    GridState other,
    HashJoin.Side mine,
    HashJoin.Side theirs,
    HashJoin matches) {
  /** The usual limit is this many times the rows of both tables, but at least {@link #ALLOWED}. */
  private static final long MAX_GROWTH = 10;

  private static final long ALLOWED = 1_000_000;

  static MatchedRows of(ProjectJoin join, GridState grid, GridState other) {
    List<ColumnVersion> taken = OtherProject.cells(join.project(), other, join.taken(other));
    JoinKeys.Sides sides =
        join.keys().sides(grid, grid.rows(), join.project(), other, /* lenient= */ false);
    HashJoin matches = HashJoin.of(sides.mine(), sides.theirs(), taken);
    return new MatchedRows(join, grid, other, sides.mine(), sides.theirs(), matches);
  }

  /** Refuses too many repeats before it makes them. */
  Change joined() {
    Pairs pairs =
        repeatsRows()
            ? repeated()
            : new Pairs(grid.withRows(kept()), matches.firsts(), matches.taken());
    GridState joined = withTaken(pairs.rows, pairs.taken);
    if (join.type() == JoinType.FULL && pairs.leftOut(other).count() > 0) {
      joined = GridConcatenation.of(joined, onlyTheirs(pairs.leftOut(other)));
    }
    return new Change(joined, new JoinEffect(this, pairs));
  }

  /** The rows of this table that have at least so many matches. */
  RowSet matching(long rows) {
    return grid.rows().keep(matches.atLeast(grid.engine(), rows));
  }

  boolean repeatsRows() {
    return join.type() != JoinType.ANTI
        && RowRepetition.count(grid.rows(), matches.counts()) > grid.rows().count();
  }

  /** Whether the join repeats or removes any row of this table. */
  boolean changesRows() {
    return repeatsRows() || kept().count() < grid.rows().count();
  }

  /** The names of the added columns. One that is in use gets the other project's name after it. */
  List<String> newNames() {
    List<String> taken = join.taken(other);
    var used = new HashSet<>(grid.names());
    used.addAll(taken);
    return taken.stream()
        .map(name -> grid.has(name) ? NewColumns.claim(name + "_" + join.project(), used) : name)
        .toList();
  }

  private RowSet kept() {
    return switch (join.type()) {
      case INNER -> matching(1);
      case LEFT, FULL -> grid.rows();
      case ANTI -> grid.rows().remove(matches.atLeast(grid.engine(), 1));
    };
  }

  private Pairs repeated() {
    requireWithinLimit(RowRepetition.count(kept(), matches.counts()));
    double bytesPerRow = bytesPerRow(grid) + bytesPerRow(other.projecting(join.taken(other)));
    RowRepetition repetition = RowRepetition.of(kept(), matches.counts(), bytesPerRow);
    GridState copies =
        RowLayouts.grid(grid.engine(), grid.names(), repetition.applyTo(RowLayouts.contents(grid)));
    List<ColumnVersion> partners =
        NthMatches.of(
            copies.rows(),
            repetition.applyTo(List.of(matches.firsts())).get(0),
            repetition.copyNumbers(),
            theirs,
            OtherProject.cells(join.project(), other, join.taken(other)));
    RowLayouts.store(grid.engine(), partners);
    return new Pairs(copies, partners.get(0), partners.subList(1, partners.size()));
  }

  private static double bytesPerRow(GridState table) {
    return TableSize.of(table.engine(), RowLayouts.contents(table)).bytesPerRow();
  }

  private void requireWithinLimit(long rows) {
    long usual = Math.max(ALLOWED, MAX_GROWTH * (grid.rows().count() + other.rows().count()));
    long limit = Objects.requireNonNullElse(join.maxRows(), usual);
    if (rows > limit) {
      // At least one row has as many matches as the average, and those rows are the most to blame.
      RowSet worst = matching(Math.max(2, rows / kept().count()));
      throw new Refusal(
          join.title(),
          "it would make %s, and the limit is %s. Keys such as %s match many rows of %s. Add a key with another --on, or %%dedupe or %%group that project first. If you mean it, add --max-rows %s."
              .formatted(
                  Words.count(rows, "row"),
                  Words.number(limit),
                  JoinKeys.examples(grid, join.keys().mine(), worst),
                  join.project(),
                  rows));
    }
  }

  /** The other table's unmatched rows, with their keys in this table's key columns. */
  private GridState onlyTheirs(RowSet rows) {
    var columns = new ArrayList<Column>();
    for (String name : grid.names()) {
      int key = join.keys().mine().indexOf(name);
      columns.add(
          new Column(
              name, key < 0 ? rows.constant(null) : other.cells(join.keys().theirs().get(key))));
    }
    return withTaken(
        GridState.of(columns, rows), OtherProject.cells(join.project(), other, join.taken(other)));
  }

  private GridState withTaken(GridState rows, List<ColumnVersion> cells) {
    return NewColumns.insert(rows, rows.columns().size(), newNames(), cells);
  }

  /**
   * The rows that the join keeps of this table, each with at most one row of the other.
   *
   * @param addresses where that other row is; {@code taken} has its cells
   */
  record Pairs(GridState rows, ColumnVersion addresses, List<ColumnVersion> taken) {
    /** The rows of the other table that are in no pair. */
    RowSet leftOut(GridState other) {
      return other.rows().remove(RowsAtAddresses.of(other.rows(), rows.rows(), addresses).live());
    }
  }
}
