package dev.irefine.engine.spark;

import dev.irefine.model.error.Interruption;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;

/** Runs Spark jobs. An interruption cancels a job. */
final class JobRunner {
  private static final AtomicLong GROUPS = new AtomicLong();

  private final SparkContext spark;
  private volatile boolean lackedRoom;

  JobRunner(SparkContext spark) {
    this.spark = spark;
  }

  SparkContext spark() {
    return spark;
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

  /** Readies this thread to define RDDs and run jobs. Refuses if Spark has stopped. */
  void prepare() {
    if (spark.isStopped()) {
      throw JobFailures.stopped(null);
    }
    // Without a call site, Spark takes a stack trace for each RDD and each job.
    spark.setCallSite("IRefine");
    spark.setLocalProperty("callSite.long", "");
  }

  /**
   * Runs the RDD's tasks from {@code first} on. The receiver gets each task's elements, in order,
   * while later tasks still run. An exception from the receiver cancels the job.
   */
  <T> void run(RDD<T> rdd, int first, Consumer<List<T>> receiver) {
    Interruption.check();
    String group = "irefine-" + GROUPS.incrementAndGet();
    spark.setJobGroup(group, group, true);

    try (var unused = new JobProgress(spark, group)) {
      RunningJob<T> job = explaining(() -> new RunningJob<>(rdd, first));
      while (job.hasNext()) {
        receiver.accept(explaining(job::awaitNext));
      }
    } catch (RuntimeException e) {
      if (!spark.isStopped()) {
        spark.cancelJobGroup(group);
      }
      throw e;
    }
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
}
