package dev.irefine.workflow.operation.cells;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.BlockCarry;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.Cells;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A scan down a column that remembers one cell. Only that cell is carried from one block to the
 * next.
 */
public enum DownwardScan {
  /** A cell without data takes the last cell above it that has some. */
  FILL,
  /** A cell with data that equals the one above it becomes null. */
  BLANK;

  public String op() {
    return "core/" + verb() + "-down";
  }

  public String verb() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The cells after the pass.
   *
   * @param rows the rows that the scan visits
   * @param restarts true in the rows where the scan forgets the cell above
   */
  public ColumnVersion over(RowSet rows, ColumnVersion cells, ColumnVersion restarts) {
    Engine engine = rows.engine();
    RowSet anchors =
        this == BLANK
            ? rows
            : rows.keep(Masks.or(engine, Masks.where(engine, cells, BlankRule.DATA), restarts));
    var pass = new Pass(this, BlockCarry.into(rows, anchors, cells));
    return engine.derive(pass, List.of(rows.live(), cells, restarts)).get(0);
  }

  private record Pass(DownwardScan scan, List<BlockCarry> carries) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      int[] rows = BitVector.copyTrueRows(block.input(0)).stream().toArray();
      BitSet restarts = BitVector.copyTrueRows(block.input(2));
      Object above = carries.get(block.index()).whole();
      return List.of(
          scan == FILL
              ? fill(block.input(1), rows, restarts, above)
              : blank(block.input(1), rows, restarts, above));
    }

    private static Vector fill(Vector cells, int[] rows, BitSet restarts, @Nullable Object above) {
      BitSet data = Vectors.rowsWhere(cells, Cells::hasData);
      int[] sources = IntStream.range(0, cells.size()).toArray();
      int source = Cells.hasData(ReconciledCell.valueOf(above)) ? cells.size() : Vector.NO_ROW;
      for (int row : rows) {
        if (data.get(row)) {
          source = row;
        } else if (restarts.get(row)) {
          source = Vector.NO_ROW;
        } else if (source != Vector.NO_ROW) {
          sources[row] = source;
        }
      }
      return Concatenation.of(List.of(cells, new ConstantVector(above, 1))).take(sources);
    }

    private static Vector blank(Vector cells, int[] rows, BitSet restarts, @Nullable Object above) {
      int[] sources = IntStream.range(0, cells.size()).toArray();
      Object previous = ReconciledCell.valueOf(above);
      for (int row : rows) {
        Object cell = cells.get(row);
        if (Cells.hasData(cell) && !restarts.get(row) && Objects.equals(cell, previous)) {
          sources[row] = Vector.NO_ROW;
        }
        previous = cell;
      }
      return cells.take(sources);
    }
  }
}
