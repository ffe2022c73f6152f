package dev.irefine.workflow.diff;

import com.google.common.collect.Lists;
import dev.irefine.engine.rows.RowLayouts;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.operation.projects.JoinKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a table with a row for each change. It is ordered by step, then by kind and column, and
 * then by row. Only the number of changes in each block reaches the driver. Each block of the new
 * table is computed when it is read, from the blocks that its changes are in.
 */
public final class ChangeTable {
  private final Diff diff;
  private final @Nullable Long step;
  private final JoinKeys keys;
  private final List<ChangeSection> sections = new ArrayList<>();

  private ChangeTable(Diff diff, @Nullable Long step, JoinKeys keys) {
    this.diff = diff;
    this.step = step;
    this.keys = keys;
  }

  /** What some steps changed. */
  public static GridState ofSteps(History history, int first, int last) {
    var sections = new ArrayList<ChangeSection>();
    for (int number = first; number <= last; number++) {
      sections.addAll(ofStep(history, number).sections());
    }
    return table(history.grid().engine(), sections, "step");
  }

  /** How two projects differ. It has each row's key where {@link #ofSteps} has the step. */
  public static GridState ofProjects(Diff diff, JoinKeys keys) {
    return table(diff.later().engine(), new ChangeTable(diff, null, keys).sections(), "key");
  }

  private static ChangeTable ofStep(History history, int number) {
    return new ChangeTable(
        Diff.of(history.step(number)), (long) number, new JoinKeys(List.of(), List.of()));
  }

  private List<ChangeSection> sections() {
    GridState old = diff.rows().old();
    GridState later = diff.later();
    diff.columns().renamed().forEach((now, was) -> add(now, was, now, "column renamed"));
    if (diff.columns().isReordered()) {
      add(
          null,
          String.join(", ", diff.earlier().names()),
          String.join(", ", later.names()),
          "columns moved");
    }
    diff.changedCells()
        .forEach(
            (column, rows) ->
                add(column, rows, later, old.cells(column), later.cells(column), null));
    diff.changedStars()
        .ifPresent(rows -> add(null, rows, later, old.stars(), later.stars(), "star"));
    diff.changedFlags()
        .ifPresent(rows -> add(null, rows, later, old.flags(), later.flags(), "flag"));
    addWhole(diff.earlier(), diff.columns().removed(), diff.rows().removed(), /* isAdded= */ false);
    addWhole(later, diff.columns().added(), diff.rows().added(), /* isAdded= */ true);
    if (sections.isEmpty() && diff.onlyMovesRows()) {
      add(null, null, null, "rows rearranged");
    }
    return sections;
  }

  /** Lists each filled cell of the columns and rows that only one of the tables has. */
  private void addWhole(GridState grid, List<String> columns, RowSet rows, boolean isAdded) {
    String verb = isAdded ? "added" : "removed";
    for (String column : columns) {
      if (!addFilled(grid, column, grid.rows().remove(rows.live()), isAdded, "column " + verb)) {
        add(column, null, null, "column " + verb);
      }
    }
    if (rows.count() == 0) {
      return;
    }
    RowSet empty = rows;
    for (Column column : grid.columns()) {
      addFilled(grid, column.name(), rows, isAdded, "row " + verb);
      empty = empty.remove(Masks.filled(grid.engine(), column.cells()));
    }
    add(null, empty, grid, rows.constant(null), rows.constant(null), "row " + verb);
  }

  private boolean addFilled(
      GridState grid, String column, RowSet rows, boolean isAdded, String change) {
    ColumnVersion cells = grid.cells(column);
    ColumnVersion none = rows.constant(null);
    return add(
        column,
        rows.keep(Masks.filled(grid.engine(), cells)),
        grid,
        isAdded ? none : cells,
        isAdded ? cells : none,
        change);
  }

  private void add(
      @Nullable String column, @Nullable String old, @Nullable String now, String change) {
    sections.add(new ChangeSection.Single(column, old, now, step, change));
  }

  /** Returns whether there are any such rows. */
  private boolean add(
      @Nullable String column,
      RowSet rows,
      GridState grid,
      ColumnVersion old,
      ColumnVersion now,
      @Nullable String change) {
    if (rows.count() == 0) {
      return false;
    }
    var inputs = new ArrayList<>(List.of(rows.live(), grid.rows().live(), old, now));
    (grid.equals(diff.later()) ? keys.mine() : keys.theirs())
        .forEach(key -> inputs.add(grid.cells(key)));
    RowLayouts.store(grid.engine(), inputs);
    return sections.add(
        new ChangeSection.InRows(
            column, rows.offsets(), grid.rows().offsets(), List.copyOf(inputs), step, change));
  }

  private static GridState table(Engine engine, List<ChangeSection> sections, String fifthColumn) {
    int blockRows = engine.settings().blockRows();
    long total = sections.stream().mapToLong(section -> section.sizes().total()).sum();
    int blocks = Math.toIntExact(Math.max(1, (total + blockRows - 1) / blockRows));
    return GridState.of(
        engine,
        List.of("row", "column", "old", "new", fifthColumn, "change"),
        engine.rearrange(new Gather(List.copyOf(sections), blockRows), blocks));
  }

  /** Cuts the changes of all sections, end to end, into blocks of one size. */
  private record Gather(List<ChangeSection> sections, int blockRows) implements BlockFunction {
    @Override
    public int outputs() {
      return 6;
    }

    @Override
    public List<ColumnVersion> otherInputs() {
      return sections.stream().flatMap(section -> section.inputs().stream()).distinct().toList();
    }

    @Override
    public List<Vector> compute(Block block) {
      var changes = new ArrayList<List<@Nullable Object>>();
      long from = (long) block.index() * blockRows;
      for (ChangeSection section : sections) {
        Offsets sizes = section.sizes();
        for (int source : sizes.blocksHolding(from, from + blockRows)) {
          long first = from - sizes.start(source);
          changes.addAll(
              section
                  .read(block, source)
                  .subList(
                      (int) Math.max(0, first),
                      (int) Math.min(sizes.count(source), first + blockRows)));
        }
        from -= sizes.total();
      }
      return IntStream.range(0, outputs())
          .mapToObj(column -> Vectors.of(Lists.transform(changes, change -> change.get(column))))
          .toList();
    }
  }
}
