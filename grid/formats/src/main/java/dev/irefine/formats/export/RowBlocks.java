package dev.irefine.formats.export;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.model.vector.BitVector;
import dev.irefine.model.vector.Vector;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Passes a grid's live rows, one block at a time, to Spark tasks or to a writer on the driver. */
public final class RowBlocks {
  private RowBlocks() {}

  /** What a task does with a block. Spark may run it twice. The result must be serializable. */
  @FunctionalInterface
  public interface Task<R> extends Serializable {
    R run(RowBlock block) throws IOException;
  }

  /** Receives blocks on the driver. */
  @FunctionalInterface
  public interface Sink {
    void write(RowBlock block) throws IOException;
  }

  /** Runs a task on each non-empty block, in parallel, and returns the results in order. */
  public static <R> List<R> map(GridState grid, Task<R> task) {
    return run(grid, task, nonEmpty(grid));
  }

  /** Like {@link #map}, but the calling thread receives each result while later tasks still run. */
  public static <R> void mapEach(GridState grid, Task<R> task, Consumer<R> receiver) {
    grid.engine().stream(
        new RunTask<>(task, grid.rows().offsets()), inputs(grid), nonEmpty(grid), receiver);
  }

  /**
   * Passes each non-empty block to a sink, in order. The driver holds one block for each core at
   * most.
   */
  public static void stream(GridState grid, Sink sink) throws IOException {
    List<Integer> blocks = nonEmpty(grid);
    int wave = grid.engine().cores();
    for (int from = 0; from < blocks.size(); from += wave) {
      List<Integer> next = blocks.subList(from, Math.min(blocks.size(), from + wave));
      for (RowBlock block : RowBlocks.<RowBlock>run(grid, itself -> itself, next)) {
        sink.write(block);
      }
    }
  }

  /** The indices of the blocks that have live rows. */
  public static List<Integer> nonEmpty(GridState grid) {
    return grid.rows().offsets().blocksHolding(0, Long.MAX_VALUE);
  }

  /** Like {@link #map}, for only some of the {@link #nonEmpty} blocks. */
  public static <R> List<R> run(GridState grid, Task<R> task, List<Integer> blocks) {
    return grid.engine().query(new RunTask<>(task, grid.rows().offsets()), inputs(grid), blocks);
  }

  private static List<ColumnVersion> inputs(GridState grid) {
    return Stream.concat(Stream.of(grid.rows().live()), grid.columns().stream().map(Column::cells))
        .toList();
  }

  /** Runs a task on one block. The inputs are the mask of live rows and then the columns. */
  private record RunTask<R>(Task<R> task, Offsets offsets) implements BlockQuery<R> {
    @Override
    public R answer(Block block) {
      List<Vector> columns = block.inputs().stream().skip(1).map(MatchNames::apply).toList();
      try {
        return task.run(
            new RowBlock(
                columns, BitVector.copyTrueRows(block.input(0)), offsets.start(block.index())));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
