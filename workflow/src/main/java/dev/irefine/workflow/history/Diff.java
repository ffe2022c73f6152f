package dev.irefine.workflow.history;

import dev.irefine.engine.index.RowAlignment;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.Outcome;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How two grids of one project differ. Columns are matched by their ids. Rows are matched by
 * identity where the two share a layout, and otherwise, as after a sort, by position.
 *
 * @param renamed the earlier name of each renamed column, by its later one
 * @param changedCells the number of changed cells in each column that has any, by its later name
 * @param changedMarks the number of rows whose star or flag differs
 * @param old the earlier cells of the shared columns, under their later names and over the later
 *     rows
 * @param changedRows among the later grid's rows; {@code removedRows} is among the earlier's
 */
public record Diff(
    List<String> added,
    List<String> removed,
    Map<String, String> renamed,
    boolean reordered,
    boolean byPosition,
    Map<String, Long> changedCells,
    long changedMarks,
    GridState old,
    RowSet changedRows,
    RowSet removedRows,
    RowSet addedRows) {

  public static Diff between(Snapshot before, Snapshot after) {
    var oldNames = new LinkedHashMap<String, String>();
    for (ColumnId id : after.columns().ids()) {
      before
          .columns()
          .nameOf(id)
          .ifPresent(old -> oldNames.put(after.columns().nameOf(id).orElseThrow(), old));
    }
    GridState earlier = before.grid();
    GridState later = after.grid();
    boolean byPosition = !earlier.rows().everyRow().equals(later.rows().everyRow());
    GridState shared =
        earlier.withColumns(
            oldNames.entrySet().stream()
                .map(name -> new Column(name.getKey(), earlier.cells(name.getValue())))
                .toList());
    GridState old = byPosition ? RowAlignment.of(shared, later.rows()) : shared;
    RowSet addedRows =
        byPosition
            ? from(later.rows(), earlier.rows().count())
            : later.rows().remove(earlier.rows().live());
    RowSet removedRows =
        byPosition
            ? from(earlier.rows(), later.rows().count())
            : earlier.rows().remove(later.rows().live());
    RowSet common = later.rows().remove(addedRows.live());

    Engine engine = later.engine();
    var changedCells = new LinkedHashMap<String, Long>();
    ColumnVersion marks =
        Masks.or(
            engine,
            differing(old.stars(), later.stars(), common),
            differing(old.flags(), later.flags(), common));
    ColumnVersion changed = marks;
    for (Column column : old.columns()) {
      if (!column.cells().equals(later.cells(column.name()))) {
        ColumnVersion rows = differing(column.cells(), later.cells(column.name()), common);
        changedCells.put(column.name(), common.keep(rows).count());
        changed = Masks.or(engine, changed, rows);
      }
    }
    changedCells.values().removeIf(count -> count == 0);
    var renamed = new LinkedHashMap<>(oldNames);
    renamed.entrySet().removeIf(name -> name.getKey().equals(name.getValue()));
    return new Diff(
        later.names().stream().filter(name -> !oldNames.containsKey(name)).toList(),
        earlier.names().stream().filter(name -> !oldNames.containsValue(name)).toList(),
        renamed,
        !List.copyOf(oldNames.values())
            .equals(earlier.names().stream().filter(oldNames::containsValue).toList()),
        byPosition,
        changedCells,
        common.keep(marks).count(),
        old,
        common.keep(changed),
        removedRows,
        addedRows);
  }

  private static ColumnVersion differing(ColumnVersion one, ColumnVersion other, RowSet rows) {
    return one.equals(other)
        ? rows.constant(false)
        : Outcome.notable(rows.engine(), Outcome.between(rows.engine(), one, other));
  }

  /** The rows from an index on. */
  private static RowSet from(RowSet rows, long index) {
    return rows.keep(
        rows.engine().derive(new From(rows.offsets(), index), List.of(rows.live())).get(0));
  }

  private record From(Offsets offsets, long index) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      var rows = new BitSet();
      BitVector.copyTrueRows(block.input(0)).stream()
          .skip(Math.max(0, index - offsets.start(block.index())))
          .forEach(rows::set);
      return List.of(new BitVector(rows, block.input(0).size()));
    }
  }
}
