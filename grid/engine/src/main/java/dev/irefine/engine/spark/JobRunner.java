package dev.irefine.engine.spark;

import com.google.common.primitives.Ints;
import dev.irefine.model.error.Interruption;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;

/**
 * Runs Spark jobs. An interruption cancels a job, and blocks lost with an executor are restored.
 */
final class JobRunner {
  /** How often one job repeats the same exchange before it reports that the cluster is failing. */
  private static final int MAX_RESTORES = 8;

  private final SparkContext spark;
  private final TaskPlacement placement;
  private volatile boolean lackedRoom;

  JobRunner(SparkContext spark) {
    this.spark = spark;
    this.placement = new TaskPlacement(spark);
  }

  TaskPlacement placement() {
    return placement;
  }

  /** An RDD that gives each task a run of consecutive blocks, on the executor that stores them. */
  <T> RDD<T> over(
      List<ColumnVersion> inputs,
      List<Integer> blocks,
      TaskGranularity granularity,
      RunTask<T> task) {
    RemoteExecutors.awaitExecutor(spark);
    requireRunning();
    List<TaskPlacement.Run> runs = placement.runs(inputs, blocks, granularity);
    int[][] blocksOfTask =
        runs.stream().map(run -> Ints.toArray(run.blocks())).toArray(int[][]::new);
    return new TaskRdd<>(
        spark,
        runs.size(),
        part -> task.run(Arrays.stream(blocksOfTask[part])),
        part -> runs.get(part).locations());
  }

  /** The elements of the RDD, in order. */
  <T> List<T> collect(RDD<T> rdd) {
    return recovering(
        () -> {
          var all = new ArrayList<T>();
          attempt(rdd, all::add);
          return all;
        });
  }

  /**
   * Runs {@code work}. Each time that it fails with a {@link LostBlock}, repeats the lost exchange
   * and tries again.
   */
  <R> R recovering(Supplier<R> work) {
    // A stack, since restoring one exchange may find that an earlier one is lost too.
    var pending = new ArrayDeque<LostBlock>();
    var restores = new HashMap<ColumnVersion, Integer>();
    while (true) {
      try {
        for (; !pending.isEmpty(); pending.pop()) {
          Shuffle.restore(this, pending.element());
        }
        return work.get();
      } catch (LostBlock lost) {
        if (restores.merge(lost.version(), 1, Integer::sum) > MAX_RESTORES) {
          throw JobFailures.executorsKeepFailing(lost);
        }
        pending.push(lost);
      }
    }
  }

  /** Whether a job has ever run out of memory or disk. */
  boolean hasLackedRoom() {
    return lackedRoom;
  }

  /**
   * Runs clean-up on another thread, so that the caller's interruption cannot stop it. Failures are
   * ignored.
   */
  static void inBackground(Runnable cleanUp) {
    var unused = ForkJoinPool.commonPool().submit(cleanUp);
  }

  void requireRunning() {
    if (spark.isStopped()) {
      throw JobFailures.stopped(null);
    }
  }

  /**
   * Runs a job once, and gives the receiver the elements in order while later tasks still run. A
   * {@link LostBlock} or an exception from the receiver cancels the job.
   *
   * @return the number of elements
   */
  <T> int attempt(RDD<T> rdd, Consumer<T> receiver) {
    Interruption.check();
    String group = UUID.randomUUID().toString();
    spark.setJobGroup(group, group, true);
    int received = 0;
    try (var unused = new JobProgress(spark, group)) {
      RunningJob<T> job = explaining(() -> new RunningJob<>(rdd));
      for (int task = 0; task < job.tasks(); task++) {
        int next = task;
        List<T> elements = explaining(() -> job.await(next));
        elements.forEach(receiver);
        received += elements.size();
      }
    } catch (RuntimeException e) {
      if (!spark.isStopped()) {
        spark.cancelJobGroup(group);
      }
      throw e;
    }
    return received;
  }

  private <R> R explaining(Callable<R> call) {
    try {
      return call.call();
    } catch (Exception e) {
      if (ExceptionUtils.indexOfType(e, InterruptedException.class) >= 0) {
        throw new Interruption();
      }
      if (JobFailures.lacksRoom(e)) {
        lackedRoom = true;
      }
      throw JobFailures.explain(e, spark);
    }
  }

  @FunctionalInterface
  interface RunTask<T> extends Serializable {
    Iterator<T> run(IntStream blocks);
  }
}
