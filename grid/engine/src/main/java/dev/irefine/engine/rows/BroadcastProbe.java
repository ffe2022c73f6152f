package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.DistinctRows;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A {@link HashJoin} with a small right side, which takes no shuffle: each left block reads all the
 * right keys. The inputs are a mask and the left key columns.
 *
 * @param right one block of entries, as {@link KeyBuckets} makes them
 */
record BroadcastProbe(List<ColumnVersion> right, int width) implements BlockFunction {
  /** The inputs of each side are a mask and the keys, and on the right the columns to take. */
  static List<ColumnVersion> of(
      Engine engine, List<ColumnVersion> left, List<ColumnVersion> right) {
    int width = left.size() - 1;
    var entries = new Entries(width, KeyBuckets.HEADER_VECTORS + right.size() - 1);
    List<ColumnVersion> whole = BlockCoalescer.inOneBlock(engine, engine.derive(entries, right));
    RowLayouts.store(engine, whole);
    return engine.derive(new BroadcastProbe(whole, width), left);
  }

  @Override
  public int outputs() {
    return right.size() - width;
  }

  @Override
  public List<ColumnVersion> otherInputs() {
    return right;
  }

  @Override
  public List<Vector> compute(Block block) {
    var index = new KeyIndex(right.stream().map(cells -> block.read(cells, 0)).toList(), width);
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

  private record Entries(int width, int outputs) implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      return KeyBuckets.entries(block, width);
    }
  }
}
