package dev.irefine.engine.rows;

import dev.irefine.engine.spark.Aggregation;
import dev.irefine.engine.spark.Block;
import dev.irefine.engine.spark.BlockQuery;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.EngineSettings;
import dev.irefine.engine.spark.TaskGranularity;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** The stored rows of some column versions, and the bytes that they would take in memory. */
public record TableSize(long rows, long bytes) implements Serializable {
  public static final TableSize EMPTY = new TableSize(0, 0);

  /** Runs a Spark job, unless the result is cached. The versions must have one layout. */
  public static TableSize of(Engine engine, List<ColumnVersion> versions) {
    List<Integer> blocks = IntStream.range(0, versions.get(0).blocks()).boxed().toList();
    return engine.remember(
        new Measuring(),
        versions,
        () -> engine.aggregate(new Measuring(), versions, blocks, TaskGranularity.COARSE));
  }

  /** As {@link #of(Engine, List)}, block by block. The job stores the versions too. */
  public static List<TableSize> ofEachBlock(Engine engine, List<ColumnVersion> versions) {
    return engine.remember(new OfBlock(), versions, () -> engine.query(new OfBlock(), versions));
  }

  /** Whether a job has measured these versions, and so has stored them. */
  static boolean isKnown(Engine engine, List<ColumnVersion> versions) {
    return engine.recall(new Measuring(), versions).isPresent();
  }

  /** The size of one block. */
  public static TableSize of(List<Vector> vectors) {
    return new TableSize(vectors.get(0).size(), vectors.stream().mapToLong(Vector::bytes).sum());
  }

  /** How many rows of some average size make a block, by the engine's limits on rows and bytes. */
  public static int rowsPerBlock(EngineSettings settings, double bytesPerRow) {
    return (int)
        Math.max(
            1, Math.min(settings.blockRows(), settings.blockBytes() / Math.max(1, bytesPerRow)));
  }

  /** Caches this as the size of some versions that another job has read. */
  public void noteFor(Engine engine, List<ColumnVersion> versions) {
    engine.note(new Measuring(), versions, this);
  }

  /** The average. */
  public double bytesPerRow() {
    return (double) bytes / Math.max(1, rows);
  }

  public TableSize plus(TableSize other) {
    return new TableSize(rows + other.rows, bytes + other.bytes);
  }

  private record OfBlock() implements BlockQuery<TableSize> {
    @Override
    public TableSize answer(Block block) {
      return of(block.inputs());
    }
  }

  private record Measuring() implements Aggregation<TableSize> {
    @Override
    public TableSize empty() {
      return EMPTY;
    }

    @Override
    public TableSize add(TableSize state, Block block) {
      return merge(state, of(block.inputs()));
    }

    @Override
    public TableSize merge(TableSize earlier, TableSize later) {
      return earlier.plus(later);
    }
  }
}
