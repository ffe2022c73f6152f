package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.DistinctRows;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A {@link HashJoin} with a small right side, which takes no shuffle. One task builds the hash
 * table, and each left block reads it. The inputs are a mask and the left key columns.
 *
 * @param otherInputs the parts of a {@link KeyIndex}: its slots, its totals and its entries
 */
record BroadcastProbe(List<ColumnVersion> otherInputs, int width, int outputs)
    implements BlockFunction {
  /**
   * Empty if the right side is too large. The inputs of each side are a mask and the keys, and on
   * the right the columns to take.
   */
  static Optional<List<ColumnVersion>> of(
      Engine engine, List<ColumnVersion> left, List<ColumnVersion> right) {
    int width = left.size() - 1;
    var entries = new Entries(width, KeyBuckets.HEADER_VECTORS + right.size() - 1);
    return SingleBlock.of(engine, engine.derive(entries, right), engine.settings().blockRows())
        .map(
            whole -> {
              var index = new ArrayList<>(engine.derive(new Build(width), whole));
              index.addAll(whole);
              RowLayouts.store(engine, index);
              return engine.derive(new BroadcastProbe(index, width, whole.size() - width), left);
            });
  }

  @Override
  public List<Vector> compute(Block block) {
    List<Vector> parts = otherInputs.stream().map(part -> block.read(part, 0)).toList();
    var index = new KeyIndex(ShuffleBlocks.from(2, parts), width, parts.get(0), parts.get(1));
    List<Vector> keys = ShuffleBlocks.from(1, block.inputs());
    int[] found =
        DistinctRows.of(keys)
            .map(distinct -> expand(index.find(distinct.vectors()), distinct.codes()))
            .orElseGet(() -> index.find(keys));
    BitSet leftOut = BitVector.copyTrueRows(block.input(0));
    leftOut.flip(0, found.length);
    leftOut.stream().forEach(row -> found[row] = Vector.NO_ROW);
    return HashJoin.outputs(index.matches(), found);
  }

  private static int[] expand(int[] found, char[] codes) {
    var ofEachRow = new int[codes.length];
    Arrays.setAll(ofEachRow, row -> found[codes[row]]);
    return ofEachRow;
  }

  private record Build(int width) implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      KeyIndex index = KeyIndex.of(block.inputs(), width);
      return List.of(index.slots(), index.totals());
    }
  }

  private record Entries(int width, int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return KeyBuckets.entries(block, width);
    }
  }
}
