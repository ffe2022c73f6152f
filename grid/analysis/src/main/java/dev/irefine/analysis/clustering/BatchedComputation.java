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
 * Computes a slow version a few blocks at a time, so that the caller can say how far it has come.
 */
final class BatchedComputation {
  /** A wave that is quicker than this doubles, and one that is slower is reported meanwhile. */
  private static final Duration BEAT = Duration.ofSeconds(1);

  private BatchedComputation() {}

  static void compute(Engine engine, ColumnVersion version, Listener listener) {
    int done = 0;
    long cells = 0;
    for (int wave = engine.cores(); done < version.blocks(); ) {
      List<Integer> blocks =
          IntStream.range(done, Math.min(version.blocks(), done + wave)).boxed().toList();
      long start = System.nanoTime();
      var job =
          new FutureTask<>(
              () -> engine.query(block -> block.input(0).size(), List.of(version), blocks));
      new Thread(job, "irefine-wave").start();
      cells += await(job, listener, done, cells).stream().mapToLong(Integer::longValue).sum();
      done += blocks.size();
      wave *= System.nanoTime() - start < BEAT.toNanos() ? 2 : 1;
      listener.reached(done, cells);
    }
  }

  private static <T> T await(Future<T> job, Listener listener, int done, long cells) {
    try {
      while (true) {
        try {
          return job.get(BEAT.toNanos(), TimeUnit.NANOSECONDS);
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

  /** It may throw, to end the work. */
  @FunctionalInterface
  interface Listener {
    /** So many blocks have been computed, with so many cells in them. */
    void reached(int blocks, long cells);
  }
}
