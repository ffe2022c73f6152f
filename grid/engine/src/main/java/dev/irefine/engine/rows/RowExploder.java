package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.Vectors;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the pieces of each cell down a column. Those after the first go into the rows below for
 * as long as those are free, and then into new rows.
 *
 * @param sources for {@link RowLayouts#take}
 * @param cells in the new layout: a piece, or else the row's own cell
 * @param isPiece which of the two
 */
public record RowExploder(ColumnVersion sources, ColumnVersion cells, ColumnVersion isPiece) {

  /**
   * Runs a job the first time.
   *
   * @param occupied the rows that are not free, among them all whose cell has pieces
   */
  public static RowExploder of(
      RowSet rows, RowSet occupied, ColumnVersion cells, Unfolding unfolding) {
    var pass = new Pass(unfolding, BlockCarry.into(rows, occupied, cells));
    List<ColumnVersion> outputs =
        rows.engine().derive(pass, List.of(rows.live(), occupied.live(), cells));
    return new RowExploder(outputs.get(0), outputs.get(1), outputs.get(2));
  }

  /** Part of a memo key, so best written as a record. */
  public interface Unfolding extends Serializable {
    /** A function for one thread, which gives no pieces for a cell that stays whole. */
    Function<@Nullable Object, List<?>> open();
  }

  private record Pass(Unfolding unfolding, List<BlockCarry> carries) implements BlockFunction {
    @Override
    public int outputs() {
      return 3;
    }

    @Override
    public List<Vector> compute(Block block) {
      Function<@Nullable Object, List<?>> pieces = unfolding.open();
      BitSet occupied = BitVector.copyTrueRows(block.input(1));
      BlockCarry carry = carries.get(block.index());
      var rows = new NewRows();
      rows.waiting.addAll(pieces.apply(carry.cell()).stream().skip(1 + carry.distance()).toList());
      for (int row : BitVector.copyTrueRows(block.input(0)).stream().toArray()) {
        Object cell = block.input(2).whole(row);
        if (occupied.get(row)) {
          rows.flush();
          rows.waiting.addAll(pieces.apply(ReconciledCell.valueOf(cell)));
        }
        rows.add(row, cell);
      }
      if (block.index() == carries.size() - 1) {
        rows.flush();
      }
      return rows.vectors();
    }
  }

  private static final class NewRows {
    private final Deque<Object> waiting = new ArrayDeque<>();
    private final IntStream.Builder sources = IntStream.builder();
    private final List<@Nullable Object> cells = new ArrayList<>();
    private final BitSet pieces = new BitSet();

    /** Adds a row that holds the next waiting piece, or else its own cell. */
    void add(int source, @Nullable Object own) {
      pieces.set(cells.size(), !waiting.isEmpty());
      sources.add(source);
      cells.add(waiting.isEmpty() ? own : waiting.remove());
    }

    void flush() {
      while (!waiting.isEmpty()) {
        add(Vector.NO_ROW, null);
      }
    }

    List<Vector> vectors() {
      return List.of(
          RowLayouts.sources(sources.build()),
          Vectors.of(cells),
          new BitVector(pieces, cells.size()));
    }
  }
}
