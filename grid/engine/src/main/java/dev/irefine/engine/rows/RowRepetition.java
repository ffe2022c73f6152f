package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBudget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A layout in which rows are repeated, as a join repeats them. It takes no shuffle. Each old block
 * becomes as many blocks of the usual size as it needs, so one row may fill many blocks.
 *
 * @param parts how many new blocks each old one gives
 * @param sources for each new row, the stored row that it copies in its old block
 * @param copyNumbers which copy of that row it is, from 0
 */
public record RowRepetition(
    Engine engine, Offsets parts, ColumnVersion sources, ColumnVersion copyNumbers) {

  /** How many rows {@link #of} would give. Runs a Spark job, unless the result is cached. */
  public static long count(RowSet rows, ColumnVersion times) {
    return sizes(rows, times).stream().mapToLong(Long::longValue).sum();
  }

  /**
   * Each of some rows as many times as a column of longs says, but at least once.
   *
   * @param bytesPerRow the size of a new row, with all the columns that it will have
   */
  public static RowRepetition of(RowSet rows, ColumnVersion times, double bytesPerRow) {
    Engine engine = rows.engine();
    int blockRows = TableSize.rowsPerBlock(engine.settings(), bytesPerRow);
    var parts =
        new Offsets(
            sizes(rows, times).stream()
                .map(size -> Math.toIntExact(Math.max(1, (size + blockRows - 1) / blockRows)))
                .toList());
    List<ColumnVersion> layout =
        engine.rearrange(
            new Layout(parts, blockRows, List.of(rows.live(), times)),
            Math.toIntExact(parts.total()));
    return new RowRepetition(engine, parts, layout.get(0), layout.get(1));
  }

  /** Some versions of the old layout in the new one. */
  public List<ColumnVersion> applyTo(List<ColumnVersion> versions) {
    RowLayouts.store(engine, versions);
    return engine.derive(new Copy(parts, versions), List.of(sources));
  }

  private static List<Long> sizes(RowSet rows, ColumnVersion times) {
    List<ColumnVersion> inputs = List.of(rows.live(), times);
    return rows.engine()
        .remember(new Size(), inputs, () -> rows.engine().query(new Size(), inputs));
  }

  private record Size() implements BlockQuery<Long> {
    @Override
    public Long answer(Block block) {
      long[] times = NumberVector.longsOf(block.input(1));
      BitSet rows = BitVector.copyTrueRows(block.input(0));
      long size = 0;
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        size += Math.max(1, times[row]);
      }
      return size;
    }
  }

  /** It reads a mask, and how many times to repeat each row. */
  private record Layout(Offsets parts, int blockRows, List<ColumnVersion> otherInputs)
      implements BlockFunction {
    @Override
    public int outputs() {
      return 2;
    }

    @Override
    public List<Vector> compute(Block block) {
      int old = parts.blockOf(block.index());
      BitSet rows = BitVector.copyTrueRows(block.read(otherInputs.get(0), old));
      long[] times = NumberVector.longsOf(block.read(otherInputs.get(1), old));
      var sources = new long[blockRows];
      var copyNumbers = new long[blockRows];
      int size = 0;
      // Where a row's first copy falls, counted from the start of this block.
      long start = -(block.index() - parts.start(old)) * blockRows;
      for (int row = rows.nextSetBit(0);
          row >= 0 && start < blockRows;
          row = rows.nextSetBit(row + 1)) {
        long copies = Math.max(1, times[row]);
        for (long copy = Math.max(0, -start); copy < Math.min(copies, blockRows - start); copy++) {
          sources[size] = row;
          copyNumbers[size++] = copy;
        }
        start += copies;
      }
      return List.of(
          new NumberVector(Arrays.copyOf(sources, size)),
          new NumberVector(Arrays.copyOf(copyNumbers, size)));
    }
  }

  private record Copy(Offsets parts, List<ColumnVersion> otherInputs) implements BlockFunction {
    @Override
    public int outputs() {
      return otherInputs.size();
    }

    @Override
    public List<Vector> compute(Block block) {
      int old = parts.blockOf(block.index());
      int[] rows = RowLayouts.rowsIn(block.input(0));
      return VectorBudget.collect(
          otherInputs.stream().map(cells -> block.read(cells, old).take(rows)));
    }
  }
}
