package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Splits a grid's blocks, or concatenates two grids, without a shuffle. */
public final class BlockSlicer {
  /**
   * Splitting copies every column, so a block is split only if it would grow to this many times the
   * usual size.
   */
  private static final int SLACK = 4;

  private BlockSlicer() {}

  /**
   * The same rows, in blocks that are not too large once each row has become {@code growth} rows.
   */
  public static GridState dividedFor(int growth, GridState grid) {
    List<ColumnVersion> contents = RowLayouts.contents(grid);
    List<ColumnVersion> divided = dividedFor(growth, grid.rows(), contents);
    return divided.equals(contents)
        ? grid
        : RowLayouts.grid(grid.engine(), grid.names(), divided)
            .withRecordColumns(grid.recordColumns());
  }

  /**
   * Splits the blocks of some versions exactly as those of a grid with these rows would be split.
   */
  public static List<ColumnVersion> dividedFor(
      int growth, RowSet rows, List<ColumnVersion> versions) {
    Engine engine = rows.engine();
    Offsets sizes = rows.offsets();
    long usual = engine.settings().blockRows();
    var parts =
        new Offsets(
            IntStream.range(0, sizes.blocks())
                .map(sizes::count)
                .mapToObj(count -> partsOf(count, (long) count * growth / usual))
                .toList());
    if (parts.total() == sizes.blocks()) {
      return versions;
    }
    RowLayouts.store(engine, Stream.concat(Stream.of(rows.live()), versions.stream()).toList());
    return versions.stream()
        .map(
            cells ->
                engine.rearrange(new Cut(parts, rows.live(), cells), (int) parts.total()).get(0))
        .toList();
  }

  /**
   * The rows of one grid and then those of another, which has the same columns in the same order.
   */
  public static GridState stacked(GridState upper, GridState lower) {
    Engine engine = upper.engine();
    RowLayouts.store(engine, upper.versions());
    RowLayouts.store(engine, lower.versions());
    List<ColumnVersion> above = RowLayouts.contents(upper);
    List<ColumnVersion> below = RowLayouts.contents(lower);
    GridState both =
        RowLayouts.grid(
            engine,
            upper.names(),
            IntStream.range(0, above.size())
                .mapToObj(i -> stack(engine, above.get(i), below.get(i)))
                .toList());
    return both.withRows(both.rows().keep(stack(engine, upper.rows().live(), lower.rows().live())))
        .withRecordColumns(upper.recordColumns());
  }

  private static int partsOf(int rows, long usualBlocks) {
    return usualBlocks < SLACK ? 1 : (int) Math.min(rows, usualBlocks);
  }

  private static ColumnVersion stack(Engine engine, ColumnVersion upper, ColumnVersion lower) {
    return engine.rearrange(new Stack(upper, lower), upper.blocks() + lower.blocks()).get(0);
  }

  /**
   * @param parts how many new blocks each old one gives
   */
  private record Cut(Offsets parts, ColumnVersion live, ColumnVersion cells)
      implements BlockFunction {
    @Override
    public List<ColumnVersion> otherInputs() {
      return List.of(live, cells);
    }

    @Override
    public List<Vector> compute(Block block) {
      int old = parts.blockOf(block.index());
      long part = block.index() - parts.start(old);
      int[] rows = BitVector.copyTrueRows(block.read(live, old)).stream().toArray();
      int from = (int) (part * rows.length / parts.count(old));
      int to = (int) ((part + 1) * rows.length / parts.count(old));
      return List.of(block.read(cells, old).take(Arrays.copyOfRange(rows, from, to)));
    }
  }

  private record Stack(ColumnVersion upper, ColumnVersion lower) implements BlockFunction {
    @Override
    public List<ColumnVersion> otherInputs() {
      return List.of(upper, lower);
    }

    @Override
    public List<Vector> compute(Block block) {
      int beyond = block.index() - upper.blocks();
      return List.of(beyond < 0 ? block.read(upper, block.index()) : block.read(lower, beyond));
    }
  }
}
