package dev.irefine.engine.state;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of a grid, which may span any number of blocks.
 *
 * <p>As in OpenRefine, a row continues the record above it when its first cell has no data, some
 * other cell has, and a row above it has a key. Any other row starts a record.
 *
 * @param starts true in each live row that starts a record
 */
public record Records(RowSet rows, ColumnVersion starts) {
  /** Runs a Spark job, unless the result is cached. */
  public static Records of(GridState grid) {
    if (grid.columns().isEmpty()) {
      return new Records(grid.rows(), grid.rows().live());
    }
    Engine engine = grid.engine();
    ColumnVersion key = grid.columns().get(0).cells();
    Offsets keys = grid.rows().keep(Masks.where(engine, key, HasData.TEST)).offsets();
    int firstKeyed = keys.total() == 0 ? keys.blocks() : keys.blocksHolding(0, 1).get(0);
    var inputs = new ArrayList<>(List.of(grid.rows().live()));
    grid.columns().forEach(column -> inputs.add(column.cells()));
    return new Records(grid.rows(), engine.derive(new Starts(firstKeyed), inputs).get(0));
  }

  /**
   * The records that start at each row with data in the {@code key} column. Unlike in {@link #of},
   * an empty row continues the record above.
   */
  public static Records by(GridState grid, String key) {
    var filler = new Column("", grid.rows().everyRow());
    return of(grid.withColumns(List.of(new Column(key, grid.cells(key)), filler)));
  }

  /** The rows that continue a record. */
  public RowSet furtherRows() {
    return rows.remove(starts);
  }

  /** The first row of each record. Its offsets number the records. */
  public RowSet firstRows() {
    return new RowSet(rows.engine(), rows.everyRow(), starts);
  }

  /** Every row of each record that has a live row in {@code mask}. */
  public ColumnVersion containing(ColumnVersion mask) {
    Engine engine = rows.engine();
    List<ColumnVersion> inputs = List.of(rows.keep(mask).live(), starts);
    MarkRecords marks =
        engine.remember(
            MarkRecords.class, inputs, () -> MarkRecords.chain(engine.query(Edges::of, inputs)));
    return engine.derive(marks, inputs).get(0);
  }

  private enum HasData implements Masks.CellTest {
    TEST;

    @Override
    public boolean passes(@Nullable Object cell) {
      return Cells.hasData(cell);
    }
  }

  private record Starts(int firstKeyedBlock) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      BitSet starts = BitVector.copyTrueRows(block.input(0));
      BitSet keyed = Vectors.rowsWhere(block.input(1), Cells::hasData);
      keyed.and(starts);
      if (block.index() >= firstKeyedBlock) {
        int from = block.index() == firstKeyedBlock ? keyed.nextSetBit(0) : 0;
        for (int row = starts.nextSetBit(from); row >= 0; row = starts.nextSetBit(row + 1)) {
          if (!keyed.get(row) && hasOtherData(block.inputs(), row)) {
            starts.clear(row);
          }
        }
      }
      return List.of(new BitVector(starts, block.input(0).size()));
    }

    private static boolean hasOtherData(List<Vector> inputs, int row) {
      for (int column = 2; column < inputs.size(); column++) {
        if (Cells.hasData(inputs.get(column).get(row))) {
          return true;
        }
      }
      return false;
    }
  }

  /** Whether a block has a marked row before its first record start, and in its last record. */
  private record Edges(boolean hasStart, boolean head, boolean tail) implements Serializable {
    static Edges of(Block block) {
      BitSet marked = BitVector.copyTrueRows(block.input(0));
      BitSet starts = BitVector.copyTrueRows(block.input(1));
      return starts.isEmpty()
          ? new Edges(false, !marked.isEmpty(), false)
          : new Edges(
              true,
              marked.previousSetBit(starts.nextSetBit(0) - 1) >= 0,
              marked.length() >= starts.length());
    }
  }

  /**
   * Extends marks to whole records. It holds, for each block, whether the record that continues
   * from above is marked, and whether the block's last record is.
   */
  private record MarkRecords(BitSet entering, BitSet leaving) implements BlockFunction {
    static MarkRecords chain(List<Edges> blocks) {
      var marks = new MarkRecords(new BitSet(), new BitSet());
      int opened = 0;
      boolean marked = false;
      for (int block = 0; block <= blocks.size(); block++) {
        Edges edges = block < blocks.size() ? blocks.get(block) : new Edges(true, false, false);
        marked |= edges.head;
        if (edges.hasStart) {
          marks.leaving.set(opened, block, marked);
          marks.entering.set(opened + 1, block + 1, marked);
          opened = block;
          marked = edges.tail;
        }
      }
      return marks;
    }

    @Override
    public List<Vector> compute(Block block) {
      BitSet marked = BitVector.copyTrueRows(block.input(0));
      BitSet starts = BitVector.copyTrueRows(block.input(1));
      int size = block.input(0).size();
      var whole = new BitSet(size);
      int start = starts.nextSetBit(0);
      whole.set(0, start < 0 ? size : start, entering.get(block.index()));
      for (int mark = -1; start >= 0; ) {
        int next = starts.nextSetBit(start + 1);
        if (mark < start) {
          mark = marked.length() > start ? marked.nextSetBit(start) : size;
        }
        whole.set(
            start, next < 0 ? size : next, next < 0 ? leaving.get(block.index()) : mark < next);
        start = next;
      }
      return List.of(new BitVector(whole, size));
    }
  }
}
