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
  int tasksFor(int blocks, TaskGranularity grain) {
    return grain.tasks(blocks, spark.defaultParallelism());
  }

  /**
   * Runs of consecutive blocks, each of which lives on one executor. A block lives where its {@link
   * ColumnVersion#root} is stored. What is derived from it is then stored there too, so one
   * question to Spark places a job over any columns, computed or not.
   */
  List<Run> runs(List<ColumnVersion> inputs, List<Integer> blocks, TaskGranularity grain) {
    List<List<String>> homes =
        spark.isLocal() || inputs.isEmpty()
            ? Collections.nCopies(blocks.size(), List.of())
            : holders(inputs.get(0).root(), blocks);
    int shares = tasksFor(blocks.size(), grain);
    var runs = new ArrayList<Run>();
    for (int share = 0, from = 0; share < shares; share++) {
      int end = (int) ((share + 1L) * blocks.size() / shares);
      for (int to = from + 1; to <= end; to++) {
        if (to == end || !homes.get(to).equals(homes.get(from))) {
          runs.add(new Run(List.copyOf(blocks.subList(from, to)), homes.get(from)));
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

  /** For each block, the executors that store it, as Spark spells a task's location. */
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
   * @param homes where it should run, or nothing for anywhere
   */
  record Run(List<Integer> blocks, List<String> homes) {}
}
