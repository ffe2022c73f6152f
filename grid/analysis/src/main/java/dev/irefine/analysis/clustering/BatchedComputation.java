package dev.irefine.analysis.clustering;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.model.error.Interruption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Computes a slow column version in batches of blocks, so that the caller can report progress and
 * stop early.
 */
final class BatchedComputation {
  /**
   * After a batch that is quicker than this, the batch size doubles. During a slower one, progress
   * is reported at this interval.
   */
  private static final Duration REPORT_INTERVAL = Duration.ofSeconds(1);

  private BatchedComputation() {}

  static void compute(Engine engine, ColumnVersion version, Listener listener) {
    int done = 0;
    long cells = 0;
    for (int batchSize = engine.cores(); done < version.blocks(); ) {
      List<Integer> blocks =
          IntStream.range(done, Math.min(version.blocks(), done + batchSize)).boxed().toList();
      long start = System.nanoTime();
      var job =
          new FutureTask<>(
              () -> engine.query(block -> block.input(0).size(), List.of(version), blocks));
      new Thread(job, "irefine-batch").start();
      cells += await(job, listener, done, cells).stream().mapToLong(Integer::longValue).sum();
      done += blocks.size();
      batchSize *= System.nanoTime() - start < REPORT_INTERVAL.toNanos() ? 2 : 1;
      listener.reached(done, cells);
    }
  }

  private static <T> T await(Future<T> job, Listener listener, int done, long cells) {
    try {
      while (true) {
        try {
          return job.get(REPORT_INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException stillRunning) {
          listener.reached(done, cells);
        }
      }
    } catch (InterruptedException e) {
      throw new Interruption();
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } finally {
      job.cancel(true);
    }
  }

  /** Receives progress. It may throw, to cancel the work. */
  @FunctionalInterface
  interface Listener {
    /** Reports how many blocks have been computed so far, and how many cells they hold. */
    void reached(int blocks, long cells);
  }
}
