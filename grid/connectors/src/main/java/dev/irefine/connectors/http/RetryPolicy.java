package dev.irefine.connectors.http;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.text.Durations;
import java.io.Serializable;
import java.time.Duration;

/** How often a request is retried after a temporary failure, with exponential backoff. */
public record RetryPolicy(int retries) implements Serializable {
  public static final RetryPolicy USUAL = new RetryPolicy(3);
  public static final int MAX_RETRIES = 20;

  private static final Duration FIRST_BACKOFF = Duration.ofMillis(500);
  private static final int MAX_DOUBLINGS = 6;
  private static final Duration MAX_PAUSE = Duration.ofMinutes(5);

  /** Whether the server asked for a longer wait than is reasonable in a notebook cell. */
  public static boolean isTooLong(Duration pause) {
    return pause.compareTo(MAX_PAUSE) > 0;
  }

  /**
   * How long to wait before another attempt. Throws the failure if there is to be none.
   *
   * @param attempt the one that failed, from 0
   */
  public Duration backoff(RequestFailure failure, int attempt) throws RequestFailure {
    Duration pause =
        failure.pause().orElse(FIRST_BACKOFF.multipliedBy(1L << Math.min(attempt, MAX_DOUBLINGS)));
    if (failure.isRetryable() && isTooLong(pause)) {
      throw failure.adding(", and asked to wait " + Durations.words(pause));
    } else if (!failure.isRetryable() || attempt >= retries) {
      throw failure;
    }
    return pause.isNegative() ? Duration.ZERO : pause;
  }

  /** Waits for the {@link #backoff}. */
  public void awaitRetry(RequestFailure failure, int attempt) throws RequestFailure {
    try {
      Thread.sleep(backoff(failure, attempt).toMillis());
    } catch (InterruptedException e) {
      throw new Interruption();
    }
  }
}
