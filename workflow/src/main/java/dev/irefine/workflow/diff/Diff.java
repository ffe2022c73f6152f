package dev.irefine.workflow.diff;

import static java.util.stream.Collectors.joining;

import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Page;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.Snapshot;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.operation.projects.JoinKeys;
import dev.irefine.workflow.operation.projects.TableRestoration;
import dev.irefine.workflow.project.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How two tables differ. Its methods run Spark jobs, whose results the engine caches. */
public record Diff(GridState earlier, GridState later, ColumnMatching columns, RowMatching rows) {

  /**
   * Compares two grids of one project.
   *
   * @param otherwise how to match rows if a step has moved or inserted some
   */
  public static Diff between(Snapshot before, Snapshot after, RowMatching.Method otherwise) {
    var columns = ColumnMatching.byId(before.columns(), after.columns());
    RowMatching rows = RowMatching.of(columns.shared(before.grid()), after.grid(), otherwise);
    return new Diff(before.grid(), after.grid(), columns, rows);
  }

  /** A restored table has blocks of its own, but its rows stand where they stood. */
  public static Diff of(Step step) {
    boolean keepsOrder = step.operation() instanceof TableRestoration;
    return between(
        step.before(),
        step.after(),
        keepsOrder ? RowMatching.Method.POSITION : RowMatching.Method.CONTENT);
  }

  /**
   * Compares two projects, with the other as the earlier one. Refuses a key that is in two rows.
   */
  public static Diff between(Project other, Project project, JoinKeys keys) {
    GridState mine = keysOf(project, keys.mine());
    GridState theirs = keysOf(other, keys.theirs());
    requireDistinct(project, mine, theirs);
    requireDistinct(other, theirs, mine);
    var columns = ColumnMatching.byName(other.grid().names(), project.grid().names(), keys);
    RowMatching rows = RowMatching.byKey(columns.shared(other.grid()), project.grid(), keys.mine());
    return new Diff(other.grid(), project.grid(), columns, rows);
  }

  /** The later rows that the earlier table has too. */
  public RowSet commonRows() {
    return later.rows().remove(rows.added().live());
  }

  /** The rows whose cell differs, for each column that has any, by its later name. */
  public Map<String, RowSet> changedCells() {
    var changed = new LinkedHashMap<String, RowSet>();
    for (Column old : rows.old().columns()) {
      differing(old.cells(), later.cells(old.name()))
          .ifPresent(found -> changed.put(old.name(), found));
    }
    return changed;
  }

  public Optional<RowSet> changedStars() {
    return differing(rows.old().stars(), later.stars());
  }

  public Optional<RowSet> changedFlags() {
    return differing(rows.old().flags(), later.flags());
  }

  /** The rows whose star or flag differs. */
  public RowSet changedMarks() {
    return union(Stream.concat(changedStars().stream(), changedFlags().stream()));
  }

  /** The rows in which any cell, the star or the flag differs. */
  public RowSet changedRows() {
    return union(Stream.concat(changedCells().values().stream(), Stream.of(changedMarks())));
  }

  /** Whether all that is known of the rows is that they were put in a new layout, as by a sort. */
  public boolean onlyMovesRows() {
    return rows.method() == RowMatching.Method.CONTENT
        && rows.added().count() == 0
        && rows.removed().count() == 0;
  }

  private Optional<RowSet> differing(ColumnVersion old, ColumnVersion now) {
    if (old.equals(now)) {
      return Optional.empty();
    }
    Engine engine = later.engine();
    RowSet changed = commonRows().keep(Outcome.notable(engine, Outcome.between(engine, old, now)));
    return Optional.of(changed).filter(found -> found.count() > 0);
  }

  private RowSet union(Stream<RowSet> sets) {
    return later
        .rows()
        .keep(
            sets.map(RowSet::live)
                .reduce((one, other) -> Masks.or(later.engine(), one, other))
                .orElseGet(() -> later.rows().constant(false)));
  }

  private static GridState keysOf(Project project, List<String> keys) {
    GridState grid = project.grid();
    for (String key : keys) {
      if (!grid.has(key)) {
        throw new Refusal(
            "compare the projects",
            "%s has no column \"%s\". %s"
                .formatted(
                    project.name(),
                    key,
                    Suggestions.suggest(
                        key,
                        grid.names(),
                        "If the key has two names, write --on COLUMN THEIR_COLUMN.")));
      }
    }
    return grid.projecting(keys);
  }

  private static void requireDistinct(Project project, GridState keyed, GridState opposite) {
    HashJoin.Side side = RowMatching.keyed(keyed, opposite);
    RowSet repeats =
        keyed.rows().keep(HashJoin.within(side.rows(), side.columns()).repeats(keyed.engine()));
    if (repeats.count() > 0) {
      Page.Line line = Page.of(keyed, repeats, 0, 1).lines().get(0);
      throw new Refusal(
          "compare the projects",
          "row %s of %s has the key \"%s\", as an earlier row does, so it is not clear which rows belong together. Add another --on, or remove the duplicates."
              .formatted(
                  Words.number(line.index() + 1),
                  project.name(),
                  line.cells().stream().map(Cells::label).collect(joining(", "))));
    }
  }
}
