package dev.irefine.grid.spark;

import com.google.common.primitives.Ints;
import dev.irefine.grid.fault.Interruption;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractFunction2;

/** Runs Spark jobs so that an interruption cancels them, and a lost executor does not. */
final class Jobs {
  /** How often one job makes the same exchange again before it blames the cluster. */
  private static final int MAX_RESTORES = 8;

  private final SparkContext spark;
  private final Placement placement;
  private volatile boolean lackedRoom;

  Jobs(SparkContext spark) {
    this.spark = spark;
    this.placement = new Placement(spark);
  }

  Placement placement() {
    return placement;
  }

  /** An RDD that gives each task a run of consecutive blocks, where the inputs have them. */
  <T> RDD<T> over(List<Version> inputs, List<Integer> blocks, RunTask<T> task) {
    RemoteExecutors.awaitExecutor(spark);
    requireRunning();
    List<Placement.Run> runs = placement.runs(inputs, blocks);
    int[][] shares = runs.stream().map(run -> Ints.toArray(run.blocks())).toArray(int[][]::new);
    return new TaskRdd<>(
        spark,
        runs.size(),
        part -> task.run(Arrays.stream(shares[part])),
        part -> runs.get(part).homes());
  }

  /** The elements of the RDD, in order. */
  <T> List<T> collect(RDD<T> rdd) {
    return recovering(() -> attempt(rdd));
  }

  /** Does some work, and again after restoring each exchange that it finds to be lost. */
  <R> R recovering(Supplier<R> work) {
    // One exchange may need the one before it, through a whole history.
    var pending = new ArrayDeque<LostBlock>();
    var restores = new HashMap<Version, Integer>();
    while (true) {
      try {
        for (; !pending.isEmpty(); pending.pop()) {
          Shuffle.restore(this, pending.element());
        }
        return work.get();
      } catch (LostBlock lost) {
        if (restores.merge(lost.version(), 1, Integer::sum) > MAX_RESTORES) {
          throw Faults.executorsKeepFailing(lost);
        }
        pending.push(lost);
      }
    }
  }

  /** Whether a job has ever run out of memory or disk. */
  boolean hasLackedRoom() {
    return lackedRoom;
  }

  /** Frees something on another thread, which neither an interruption nor a failure reaches. */
  static void inBackground(Runnable freeing) {
    var unused = ForkJoinPool.commonPool().submit(freeing);
  }

  void requireRunning() {
    if (spark.isStopped()) {
      throw Faults.stopped(null);
    }
  }

  /** As {@link #collect}, but a {@link LostBlock} ends it. */
  <T> List<T> attempt(RDD<T> rdd) {
    Interruption.check();
    String group = UUID.randomUUID().toString();
    spark.setJobGroup(group, group, true);
    try (var unused = new Gauge(spark, group)) {
      var parts = (Object[]) spark.runJob(rdd, new Drain<T>(), TaskRdd.<List<T>>anyObject());
      var all = new ArrayList<T>();
      for (Object part : parts) {
        @SuppressWarnings("unchecked") // Each part is what Drain returned.
        var elements = (List<T>) part;
        all.addAll(elements);
      }
      return all;
    } catch (Exception e) {
      // Scala throws checked exceptions without declaring them.
      if (ExceptionUtils.indexOfType(e, InterruptedException.class) >= 0) {
        spark.cancelJobGroup(group);
        throw new Interruption();
      }
      if (Faults.lacksRoom(e)) {
        lackedRoom = true;
      }
      throw Faults.explain(e, spark);
    }
  }

  @FunctionalInterface
  interface RunTask<T> extends Serializable {
    Iterator<T> run(IntStream blocks);
  }

  /** A named class, since Spark spends longer cleaning a lambda than running a small job. */
  private static final class Drain<T>
      extends AbstractFunction2<TaskContext, scala.collection.Iterator<T>, List<T>>
      implements Serializable {
    private static final long serialVersionUID = 1;

    @Override
    public List<T> apply(TaskContext context, scala.collection.Iterator<T> elements) {
      var list = new ArrayList<T>();
      CollectionConverters.asJava(elements).forEachRemaining(list::add);
      return list;
    }
  }
}
