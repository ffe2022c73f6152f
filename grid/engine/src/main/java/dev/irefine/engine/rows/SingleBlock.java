package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockFunction;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.Vector;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Puts all the stored rows of some versions in one block, if they are few. One task then does what
 * would take a shuffle, and saves writing the rows to files and reading them back.
 */
public record SingleBlock(List<ColumnVersion> otherInputs) implements BlockFunction {
  /** A task takes up to this many blocks' rows at once. */
  public static final int MAX_BLOCKS = 16;

  /**
   * Empty if the rows are too many or too large. Measuring them runs a Spark job.
   *
   * @param blockRows the rows of a block of the usual size
   */
  public static Optional<List<ColumnVersion>> of(
      Engine engine, List<ColumnVersion> versions, int blockRows) {
    if (versions.get(0).blocks() == 1) {
      return Optional.of(versions);
    }
    return fits(engine, TableSize.of(engine, versions), blockRows)
        ? Optional.of(engine.rearrange(new SingleBlock(List.copyOf(versions)), 1))
        : Optional.empty();
  }

  /**
   * Whether the stored rows, removed ones too, are few enough. Their bytes may still be too many.
   */
  public static boolean mayFit(RowSet rows) {
    return rows.stored().count() <= (long) MAX_BLOCKS * rows.engine().settings().blockRows();
  }

  public static boolean fits(Engine engine, TableSize size, int blockRows) {
    return size.rows() <= (long) MAX_BLOCKS * blockRows && size.bytes() <= maxBytes(engine);
  }

  /** The task also holds its hash table and its results, beside Spark's cache. */
  private static long maxBytes(Engine engine) {
    return Math.min(4 * engine.settings().blockBytes(), Runtime.getRuntime().maxMemory() / 16);
  }

  @Override
  public int outputs() {
    return otherInputs.size();
  }

  @Override
  public List<Vector> compute(Block block) {
    return otherInputs.stream()
        .map(cells -> IntStream.range(0, cells.blocks()).mapToObj(i -> block.read(cells, i)))
        .map(parts -> Concatenation.of(parts.toList()))
        .toList();
  }
}
