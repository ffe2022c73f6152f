package dev.irefine.grid.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.ExecutorCacheTaskLocation;
import org.apache.spark.storage.BlockId;
import org.apache.spark.storage.BlockManagerId;
import org.apache.spark.storage.RDDBlockId;
import scala.jdk.javaapi.CollectionConverters;

/** Divides blocks among tasks, and says where each task should run. */
record Placement(SparkContext spark) {
  /**
   * A task costs about a millisecond, so each takes a run of blocks; a few a core even the load.
   */
  private static final int TASKS_PER_CORE = 4;

  int tasksFor(int blocks) {
    return Math.min(blocks, TASKS_PER_CORE * spark.defaultParallelism());
  }

  /**
   * Runs of consecutive blocks, each of which lives on one executor. A block lives where its {@link
   * Version#root} is stored. What is derived from it is then stored there too, so one question to
   * Spark places a job over any columns, computed or not.
   */
  List<Run> runs(List<Version> inputs, List<Integer> blocks) {
    List<List<String>> homes =
        spark.isLocal() || inputs.isEmpty()
            ? Collections.nCopies(blocks.size(), List.of())
            : holders(inputs.get(0).root(), blocks);
    int shares = tasksFor(blocks.size());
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

  /** For each block, the executors that store it, as Spark spells a task's location. */
  List<List<String>> holders(int rdd, List<Integer> blocks) {
    BlockId[] ids =
        blocks.stream().map(block -> new RDDBlockId(rdd, block)).toArray(BlockId[]::new);
    return CollectionConverters.asJava(spark.env().blockManager().master().getLocations(ids))
        .stream()
        .map(
            stores ->
                CollectionConverters.asJava(stores).stream().map(Placement::location).toList())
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
