package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.util.BitSet;
import java.util.List;

/**
 * Numbers the rows of each key in row order, as SQL's {@code ROW_NUMBER} does, but from 0.
 *
 * @param ranks how many earlier rows have the row's key
 * @param firsts the {@link RowAddress} of the first row that has it
 * @param counts how many rows have the row's key
 */
public record KeyRanks(ColumnVersion ranks, ColumnVersion firsts, ColumnVersion counts) {
  /** Runs the shuffles now. Rows outside {@code rows} have a count of 0. */
  public static KeyRanks of(RowSet rows, List<ColumnVersion> keys) {
    HashJoin equals = HashJoin.within(rows, keys);
    List<ColumnVersion> inputs = List.of(rows.live(), equals.firsts(), equals.taken().get(0));
    return new KeyRanks(
        rows.engine().derive(new Rank(), inputs).get(0), equals.firsts(), equals.counts());
  }

  /** The inputs are a mask, each key's first row, and how often it occurs in earlier blocks. */
  private record Rank() implements BlockFunction {
    @Override
    public List<Vector> compute(Block block) {
      BitSet rows = BitVector.copyTrueRows(block.input(0));
      Grouping keys = Grouping.of(List.of(block.input(1)), rows);
      long[] next = NumberVector.longsOf(block.input(2).take(keys.firstRows()));
      var ranks = new long[keys.groups().length];
      rows.stream().forEach(row -> ranks[row] = next[keys.groups()[row]]++);
      return List.of(new NumberVector(ranks));
    }
  }
}
