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
 *
 * @param scratch the kernel's folders for what does not fit in memory
 *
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

  /**
 * The storage that a version takes on all executors.
 */
  public Share share(ColumnVersion cells) {
    return executors.stream()
        .map(executor -> executor.share(cells))
        .reduce(Share.NONE, Share::plus);
  }

  /**
 * One executor and the blocks that it stores.
 *
 * @param room the bytes of memory that it may use for blocks
 */
  public record Executor(String id, String host, long room, Map<Integer, Share> byRdd) {
    private static Executor of(StorageStatus store, Map<BlockId, BlockStatus> blocks) {
      var byRdd = new HashMap<Integer, Share>();
      blocks.forEach(
          (block, held) ->
              byRdd.merge(
                  ((RDDBlockId) block).rddId(),
                  new Share(1, held.memSize(), held.diskSize()),
                  Share::plus));
      BlockManagerId id = store.blockManagerId();
      return new Executor(id.executorId(), id.host(), store.maxMem(), byRdd);
    }

    public Share share(ColumnVersion cells) {
      return byRdd.getOrDefault(cells.rdd(), Share.NONE);
    }

    public Share total() {
      return byRdd.values().stream().reduce(Share.NONE, Share::plus);
    }
  }

  /** Some blocks, and their bytes in memory and on disk. */
  public record Share(int blocks, long memory, long disk) {
    static final Share NONE = new Share(0, 0, 0);

    Share plus(Share other) {
      return new Share(blocks + other.blocks, memory + other.memory, disk + other.disk);
    }
  }
}
