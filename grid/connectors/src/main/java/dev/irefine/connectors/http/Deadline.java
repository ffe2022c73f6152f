package dev.irefine.connectors.http;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How long to wait for a server.
 *
 * @param end when to give up, or null if the span starts anew with each piece of the reply
 */
public record Deadline(Duration span, @Nullable Instant end) {
  /** For a reply of any length, so long as it keeps coming. */
  public static Deadline ofSilence(Duration span) {
    return new Deadline(span, null);
  }

  /** From now to the last byte. */
  public static Deadline inAll(Duration span) {
    return new Deadline(span, Instant.now().plus(span));
  }

  long millisLeft() {
    return (end == null ? span : Duration.between(Instant.now(), end)).toMillis();
  }
}
