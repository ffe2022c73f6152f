package dev.irefine.connectors.http;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How long to wait for a server.
 *
 * @param end when to give up, or null if the timeout restarts whenever data arrives
 */
public record Deadline(Duration span, @Nullable Instant end) {
  /** An idle timeout: a response may take any time, so long as data keeps arriving. */
  public static Deadline idle(Duration span) {
    return new Deadline(span, null);
  }

  /** A total timeout, from now until the last byte of the response. */
  public static Deadline total(Duration span) {
    return new Deadline(span, Instant.now().plus(span));
  }

  long millisLeft() {
    return (end == null ? span : Duration.between(Instant.now(), end)).toMillis();
  }
}
