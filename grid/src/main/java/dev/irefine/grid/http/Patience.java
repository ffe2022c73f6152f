package dev.irefine.grid.http;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How long to wait for a server.
 *
 * @param end when to give up, or null if the span starts anew with each piece of the reply
 */
public record Patience(Duration span, @Nullable Instant end) {
  /** For a reply of any length, so long as it keeps coming. */
  public static Patience ofSilence(Duration span) {
    return new Patience(span, null);
  }

  /** From now to the last byte. */
  public static Patience inAll(Duration span) {
    return new Patience(span, Instant.now().plus(span));
  }

  long millisLeft() {
    return (end == null ? span : Duration.between(Instant.now(), end)).toMillis();
  }
}
