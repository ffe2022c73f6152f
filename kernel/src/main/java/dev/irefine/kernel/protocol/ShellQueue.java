package dev.irefine.kernel.protocol;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The queue of shell requests. Any thread adds, and one thread takes. An interrupt is meant for a
 * cell, so one that arrives while that thread is waiting here is discarded.
 */
final class ShellQueue {
  /**
   * "Run All" sends its cells in a burst, and the first can fail before the others arrive. The
   * burst counts as over once nothing has arrived for this long.
   */
  private static final Duration SILENCE = Duration.ofMillis(50);

  /** Longer than a batch run leaves between two cells. */
  private static final Duration PAUSE = Duration.ofMillis(500);

  /** A request, and whether it was queued behind a cell that failed. */
  record QueuedRequest(JupyterMessage request, boolean aborted) {}

  private final BlockingQueue<JupyterMessage> waiting = new LinkedBlockingQueue<>();
  private final Deque<JupyterMessage> aborted = new ArrayDeque<>();

  void add(JupyterMessage request) {
    waiting.add(request);
  }

  /**
   * Waits for the next request.
   *
   * @param idleWork called over and over during a pause, for as long as it finds work to do
   */
  QueuedRequest take(BooleanSupplier idleWork) {
    JupyterMessage request = aborted.poll();
    if (request != null) {
      return new QueuedRequest(request, /* aborted= */ true);
    }
    request = poll(PAUSE.toNanos());
    while (request == null) {
      request = poll(idleWork.getAsBoolean() ? 0 : PAUSE.toNanos());
    }
    return new QueuedRequest(request, /* aborted= */ false);
  }

  /**
   * Marks all queued requests as aborted. Call this before reporting the failure, so that requests
   * sent in response to it are not aborted too.
   */
  void abort() {
    for (JupyterMessage next = poll(SILENCE.toNanos());
        next != null;
        next = poll(SILENCE.toNanos())) {
      aborted.add(next);
    }
  }

  private @Nullable JupyterMessage poll(long nanos) {
    try {
      return waiting.poll(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException late) {
      return poll(nanos);
    }
  }
}
