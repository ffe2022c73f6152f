package dev.irefine.engine.spark;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.apache.spark.storage.BlockId;
import org.apache.spark.storage.BlockManagerId;
import org.apache.spark.storage.BlockStatus;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageStatus;
import scala.jdk.javaapi.CollectionConverters;

/**
 * A snapshot of Spark's resources and cached blocks.
 *
 * @param heap the most that the kernel's own heap may grow to, in bytes
 * @param scratch the kernel's folders for what does not fit in memory
 * @param executors a local Spark has one, which is the kernel itself
 */
public record SparkStatus(
    String master, String version, int cores, long heap, String scratch, List<Executor> executors) {

  static SparkStatus of(SparkContext spark) {
    List<Executor> executors =
        Stream.of(spark.env().blockManager().master().getStorageStatus())
            .filter(store -> spark.isLocal() || !store.blockManagerId().isDriver())
            .map(
                store ->
                    Executor.of(
                        store,
                        spark.isLocal()
                            ? BlockStore.own()
                            : CollectionConverters.asJava(store.rddBlocks())))
            .sorted(Comparator.comparing(Executor::id))
            .toList();
    return new SparkStatus(
        spark.master(),
        spark.version(),
        executors.isEmpty() ? 0 : spark.defaultParallelism(),
        Runtime.getRuntime().maxMemory(),
        SparkLocalDirs.of(spark),
        executors);
  }

  /** The storage that a version takes on all executors. */
  public Usage usage(ColumnVersion cells) {
    return executors.stream()
        .map(executor -> executor.usage(cells))
        .reduce(Usage.NONE, Usage::plus);
  }

  /**
   * One executor and the blocks that it stores.
   *
   * @param maxMemory the bytes of memory that it may use for blocks
   */
  public record Executor(String id, String host, long maxMemory, Map<Integer, Usage> byRdd) {
    private static Executor of(StorageStatus store, Map<BlockId, BlockStatus> blocks) {
      var byRdd = new HashMap<Integer, Usage>();
      blocks.forEach(
          (block, held) ->
              byRdd.merge(
                  ((RDDBlockId) block).rddId(),
                  new Usage(1, held.memSize(), held.diskSize()),
                  Usage::plus));
      BlockManagerId id = store.blockManagerId();
      return new Executor(id.executorId(), id.host(), store.maxMem(), byRdd);
    }

    public Usage usage(ColumnVersion cells) {
      return byRdd.getOrDefault(cells.rdd(), Usage.NONE);
    }

    public Usage total() {
      return byRdd.values().stream().reduce(Usage.NONE, Usage::plus);
    }
  }

  /** Some blocks, and their bytes in memory and on disk. */
  public record Usage(int blocks, long memory, long disk) {
    static final Usage NONE = new Usage(0, 0, 0);

    Usage plus(Usage other) {
      return new Usage(blocks + other.blocks, memory + other.memory, disk + other.disk);
    }
  }
}
