package dev.irefine.engine.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.ExecutorCacheTaskLocation;
import org.apache.spark.storage.BlockId;
import org.apache.spark.storage.BlockManagerId;
import org.apache.spark.storage.RDDBlockId;
import scala.jdk.javaapi.CollectionConverters;

/** Divides blocks among tasks, and says where each task should run. */
record TaskPlacement(SparkContext spark) {
  int tasksFor(int blocks, TaskGranularity granularity) {
    return granularity.tasks(blocks, spark.defaultParallelism());
  }

  /**
   * Divides blocks into runs of consecutive ones that are on the same executor. A block is placed
   * where its {@link ColumnVersion#root} is stored. Versions derived from it are then stored there
   * too, so one lookup in Spark places a job over any columns, even those not yet computed.
   */
  List<Run> runs(List<ColumnVersion> inputs, List<Integer> blocks, TaskGranularity granularity) {
    List<List<String>> locations =
        spark.isLocal() || inputs.isEmpty()
            ? Collections.nCopies(blocks.size(), List.of())
            : holders(inputs.get(0).root(), blocks);
    int tasks = tasksFor(blocks.size(), granularity);
    var runs = new ArrayList<Run>();
    for (int task = 0, from = 0; task < tasks; task++) {
      int end = (int) ((task + 1L) * blocks.size() / tasks);
      for (int to = from + 1; to <= end; to++) {
        if (to == end || !locations.get(to).equals(locations.get(from))) {
          runs.add(new Run(List.copyOf(blocks.subList(from, to)), locations.get(from)));
          from = to;
        }
      }
    }
    return runs;
  }

  /** Those of an RDD's blocks that no executor stores. */
  List<Integer> missing(int rdd, List<Integer> blocks) {
    if (spark.isLocal()) {
      Set<BlockId> held = BlockStore.own().keySet();
      return blocks.stream().filter(block -> !held.contains(new RDDBlockId(rdd, block))).toList();
    }
    List<List<String>> holders = holders(rdd, blocks);
    return IntStream.range(0, blocks.size())
        .filter(i -> holders.get(i).isEmpty())
        .mapToObj(blocks::get)
        .toList();
  }

  /** For each block, the executors that store it, in Spark's format for task locations. */
  private List<List<String>> holders(int rdd, List<Integer> blocks) {
    BlockId[] ids =
        blocks.stream().map(block -> new RDDBlockId(rdd, block)).toArray(BlockId[]::new);
    return CollectionConverters.asJava(spark.env().blockManager().master().getLocations(ids))
        .stream()
        .map(
            stores ->
                CollectionConverters.asJava(stores).stream().map(TaskPlacement::location).toList())
        .toList();
  }

  private static String location(BlockManagerId store) {
    return new ExecutorCacheTaskLocation(store.host(), store.executorId()).toString();
  }

  /**
   * The work of one task.
   *
   * @param locations the preferred executors, or none if any will do
   */
  record Run(List<Integer> blocks, List<String> locations) {}
}
