package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.DistinctRows;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;

/**
 * A {@link HashJoin} with a small right side, which takes no shuffle: each left block reads the
 * whole hash table. The inputs are a mask and the left key columns.
 */
record BroadcastProbe(BroadcastTable right) implements BlockFunction {
  @Override
  public int outputs() {
    return right.matches().size();
  }

  @Override
  public List<ColumnVersion> otherInputs() {
    return right.versions();
  }

  @Override
  public List<Vector> compute(Block block) {
    var table =
        new KeyTable(BroadcastTable.read(block, right.keys()), block.read(right.slots(), 0));
    List<Vector> keys = ShuffleBlocks.from(1, block.inputs());
    int[] found =
        DistinctRows.of(keys)
            .map(distinct -> expand(table.find(distinct.vectors()), distinct.codes()))
            .orElseGet(() -> table.find(keys));
    BitSet leftOut = BitVector.copyTrueRows(block.input(0));
    leftOut.flip(0, found.length);
    leftOut.stream().forEach(row -> found[row] = Vector.NO_ROW);
    return HashJoin.outputs(BroadcastTable.read(block, right.matches()), found);
  }

  private static int[] expand(int[] found, char[] codes) {
    var ofEachRow = new int[codes.length];
    for (int row = 0; row < codes.length; row++) {
      ofEachRow[row] = found[codes[row]];
    }
    return ofEachRow;
  }
}
