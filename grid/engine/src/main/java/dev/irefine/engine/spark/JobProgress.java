package dev.irefine.engine.spark;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkStatusTracker;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;

/**
 * Tells whoever watches a thread how far its present job has come: by the share of its tasks that
 * are done, or if one task does it all in this JVM, by what that task says.
 */
public final class JobProgress implements AutoCloseable {
  private static final long TICK_MILLIS = 250;
  private static final ThreadLocal<@Nullable DoubleConsumer> WATCHER = new ThreadLocal<>();
  private static final Map<String, JobProgress> BY_GROUP = new ConcurrentHashMap<>();
  private static final ScheduledThreadPoolExecutor CLOCK =
      new ScheduledThreadPoolExecutor(
          1, BasicThreadFactory.builder().namingPattern("gauge").daemon(true).build());

  private final SparkStatusTracker status;
  private final String group;
  private final @Nullable Future<?> ticks;
  private volatile double reached;

  /** Watches the jobs of a group that this thread is about to run. */
  JobProgress(SparkContext spark, String group) {
    this.status = spark.statusTracker();
    this.group = group;
    DoubleConsumer watcher = WATCHER.get();
    this.ticks =
        watcher == null
            ? null
            : CLOCK.scheduleWithFixedDelay(
                () -> watcher.accept(share()), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    BY_GROUP.put(group, this);
  }

  /** Does some work, while another thread gives the watcher a share from 0 to 1 now and then. */
  public static void watching(DoubleConsumer watcher, Runnable work) {
    DoubleConsumer outer = WATCHER.get();
    WATCHER.set(watcher);
    try {
      work.run();
    } finally {
      WATCHER.set(outer);
    }
  }

  /** Says, in a task, how far it has read. The total is negative if nobody knows it. */
  public static void reached(long done, long total) {
    TaskContext task = TaskContext.get();
    String group = task == null ? null : task.getLocalProperty("spark.jobGroup.id");
    JobProgress jobProgress = group == null ? null : BY_GROUP.get(group);
    if (jobProgress != null && total > 0) {
      jobProgress.reached = (double) done / total;
    }
  }

  /** Says how far work has come that this thread has handed to others. */
  public static void report(long done, long total) {
    DoubleConsumer watcher = WATCHER.get();
    if (watcher != null) {
      watcher.accept((double) done / total);
    }
  }

  @Override
  public void close() {
    BY_GROUP.remove(group);
    if (ticks != null) {
      ticks.cancel(false);
    }
  }

  private double share() {
    int tasks = 0;
    int done = 0;
    for (int id : status.getJobIdsForGroup(group)) {
      var job = status.getJobInfo(id);
      for (int stageId : job.isDefined() ? job.get().stageIds() : new int[0]) {
        var stage = status.getStageInfo(stageId);
        tasks += stage.isDefined() ? stage.get().numTasks() : 0;
        done += stage.isDefined() ? stage.get().numCompletedTasks() : 0;
      }
    }
    return tasks > 1 ? (double) done / tasks : reached;
  }
}
