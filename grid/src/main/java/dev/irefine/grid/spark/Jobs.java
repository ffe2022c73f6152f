package dev.irefine.grid.spark;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.fault.Refusal;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.rdd.RDD;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.AbstractFunction2;

/** Runs Spark jobs so that interrupting the calling thread cancels them. */
final class Jobs {
  /**
   * A task costs about a millisecond, so each takes a run of blocks; a few a core even the load.
   */
  private static final int TASKS_PER_CORE = 4;

  private final SparkContext spark;

  Jobs(SparkContext spark) {
    this.spark = spark;
  }

  /** An RDD that gives each task a run of consecutive blocks. */
  <T> RDD<T> over(List<Integer> blocks, RunTask<T> task) {
    int[] all = blocks.stream().mapToInt(Integer::intValue).toArray();
    int tasks = Math.min(all.length, TASKS_PER_CORE * spark.defaultParallelism());
    return new TaskRdd<>(spark, tasks, part -> task.run(share(all, part, tasks)));
  }

  /** The elements of the RDD, in order. */
  <T> List<T> collect(RDD<T> rdd) {
    Interruption.check();
    String group = UUID.randomUUID().toString();
    spark.setJobGroup(group, group, true);
    try {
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
      throw explain(e);
    }
  }

  private static IntStream share(int[] all, int part, int parts) {
    long length = all.length;
    return Arrays.stream(all, (int) (part * length / parts), (int) ((part + 1) * length / parts));
  }

  private static RuntimeException explain(Exception failure) {
    for (Throwable cause : ExceptionUtils.getThrowables(failure)) {
      if (cause instanceof Refusal refusal) {
        return refusal;
      } else if (cause instanceof OutOfMemoryError) {
        return new Refusal(
            "finish",
            "Java ran out of memory. Restart the kernel with a larger heap, such as IREFINE_JAVA_OPTS=-Xmx8g.",
            failure);
      } else if (cause instanceof IOException) {
        return new Refusal(
            "finish",
            "reading or writing failed ("
                + cause.getMessage()
                + "). Check that the disk has room, and run the cell again.",
            failure);
      }
    }
    return new IllegalStateException(ExceptionUtils.getRootCauseMessage(failure), failure);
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
