package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.ReconciledCell;
import dev.irefine.model.vector.BitVector;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state that a downward scan, such as fill-down, carries into a block from the blocks above.
 * With it, all blocks can be scanned in parallel. The state is the last anchor row above the block.
 * The caller says which rows are anchors: for fill-down, those that are not blank.
 *
 * @param whole the anchor's cell with any reconciliation data, or null if there is no anchor
 * @param distance the number of live rows between the anchor and the block
 */
public record BlockCarry(@Nullable Object whole, long distance) implements Serializable {
  /** The anchor's value, without reconciliation data. */
  public @Nullable Object cell() {
    return ReconciledCell.valueOf(whole);
  }

  /**
   * The carry into each block. Runs a Spark job, unless the result is cached.
   *
   * @param anchors a subset of {@code rows}
   */
  public static List<BlockCarry> into(RowSet rows, RowSet anchors, ColumnVersion cells) {
    List<ColumnVersion> inputs = List.of(rows.live(), anchors.live(), cells);
    Engine engine = rows.engine();
    return engine.remember(Tail.class, inputs, () -> chain(engine.query(Tail::of, inputs)));
  }

  private static List<BlockCarry> chain(List<Tail> tails) {
    var carries = new ArrayList<BlockCarry>();
    var carry = new BlockCarry(null, 0);
    for (Tail tail : tails) {
      carries.add(carry);
      carry =
          tail.anchored
              ? new BlockCarry(tail.cell, tail.rows)
              : new BlockCarry(carry.whole, carry.distance + tail.rows);
    }
    return carries;
  }

  /** A block's last anchor, if it has one, and the live rows after that. */
  private record Tail(boolean anchored, @Nullable Object cell, int rows) implements Serializable {
    static Tail of(Block block) {
      int anchor = BitVector.copyTrueRows(block.input(1)).length() - 1;
      BitSet after = BitVector.copyTrueRows(block.input(0));
      after.clear(0, anchor + 1);
      return new Tail(
          anchor >= 0, anchor >= 0 ? block.input(2).whole(anchor) : null, after.cardinality());
    }
  }
}
