package dev.irefine.analysis.quality;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Ints;
import dev.irefine.analysis.facet.RowSample;
import dev.irefine.engine.rows.ShuffleBlocks;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bounded sample of a table on the driver, in which to look for faults. The same table always
 * gives the same sample.
 */
public final class TableSample {
  private static final int MAX_ROWS = 10_000;

  /** A wide table gets fewer rows, so that memory and time depend little on its shape. */
  private static final int MAX_CELLS = 400_000;

  private final GridState grid;
  private final RowSample drawn;
  private final List<ColumnSample> columns;
  private final Supplier<FunctionalDependencies> dependencies =
      Suppliers.memoize(() -> FunctionalDependencies.in(this));

  private TableSample(GridState grid, RowSample drawn, List<ColumnSample> reusable) {
    this.grid = grid;
    this.drawn = drawn;
    var byColumn = new HashMap<Column, ColumnSample>();
    reusable.forEach(sample -> byColumn.put(new Column(sample.name(), sample.cells()), sample));
    List<Column> unread = grid.columns().stream().filter(not(byColumn::containsKey)).toList();
    if (!unread.isEmpty()) {
      List<ColumnScan> scans = ColumnScan.of(grid.rows(), unread, rowLimit(grid));
      List<Vector> cells = fetch(unread);
      for (int i = 0; i < unread.size(); i++) {
        byColumn.put(unread.get(i), new ColumnSample(unread.get(i), scans.get(i), cells.get(i)));
      }
    }
    columns = grid.columns().stream().map(column -> requireNonNull(byColumn.get(column))).toList();
  }

  /** Reads every cell once. */
  public static TableSample of(GridState grid) {
    return new TableSample(grid, RowSample.of(grid.rows(), rowLimit(grid)), List.of());
  }

  /** The sample of a later state of this table. It reads only the columns that have changed. */
  public TableSample after(GridState later) {
    if (later.equals(grid)) {
      return this;
    }
    return later.rows().equals(grid.rows()) ? new TableSample(later, drawn, columns) : of(later);
  }

  public GridState grid() {
    return grid;
  }

  public List<ColumnSample> columns() {
    return columns;
  }

  /** The number of sampled rows. */
  public int rows() {
    return columns.isEmpty() ? 0 : columns.get(0).codes().length;
  }

  /** Whether the sample has every row of the table. */
  public boolean isWhole() {
    return rows() == grid.rows().count();
  }

  public FunctionalDependencies dependencies() {
    return dependencies.get();
  }

  private static int rowLimit(GridState grid) {
    return Ints.constrainToRange(MAX_CELLS / Math.max(1, grid.columns().size()), 100, MAX_ROWS);
  }

  private List<Vector> fetch(List<Column> wanted) {
    List<ColumnVersion> inputs =
        Stream.concat(Stream.of(drawn.rows().live()), wanted.stream().map(Column::cells)).toList();
    return ShuffleBlocks.join(
        grid.engine().query(TableSample::drawnCells, inputs, drawn.blocks()), wanted.size());
  }

  private static List<Vector> drawnCells(Block block) {
    int[] rows = BitVector.copyTrueRows(block.input(0)).stream().toArray();
    return ShuffleBlocks.from(1, block.inputs()).stream()
        .map(
            cells ->
                Vectors.of(Arrays.stream(rows).mapToObj(row -> bounded(cells.get(row))).toArray()))
        .toList();
  }

  /** A long text is cut, and ends with its hash so that it stays distinct. */
  private static @Nullable Object bounded(@Nullable Object cell) {
    return cell instanceof String text && text.length() > ColumnScan.MAX_TEXT_LENGTH
        ? text.substring(0, ColumnScan.MAX_TEXT_LENGTH) + "…" + text.hashCode()
        : cell;
  }
}
