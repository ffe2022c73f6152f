package dev.irefine.workflow.web;

import java.time.Duration;

/**
 * How a step asks. No answer depends on it, so it is no part of a recipe.
 *
 * @param concurrency the most requests in flight
 * @param timeout for one request, to the last byte of its reply
 * @param retries how often a failure that may pass is asked again
 * @param maxAge how old a kept answer may be
 * @param background whether the step is pending while it asks
 */
public record Manners(
    int concurrency, Duration timeout, int retries, Duration maxAge, boolean background) {
  public static final Duration ANY_AGE = Duration.ofDays(365_000);
  public static final Manners POLITE = new Manners(4, Duration.ofSeconds(60), 3, ANY_AGE, false);

  /** For a question that the step can do without. */
  public Manners inPassing() {
    return new Manners(1, timeout, 0, ANY_AGE, false);
  }
}
