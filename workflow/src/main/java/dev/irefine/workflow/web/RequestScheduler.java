package dev.irefine.workflow.web;

import com.google.common.collect.Comparators;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.RetryPolicy;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.WebRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Decides when one step's requests start, which are tried again, and when a host is given up. */
final class RequestScheduler {
  /** After this many requests in a row have failed at a host, none there is tried twice. */
  private static final int DOUBTFUL = 4;

  /** After this many, none is sent, or a million requests to a dead service would take days. */
  private static final int DEAD = 50;

  private final RequestSender caller;
  private final Duration delay;
  private final RetryPolicy retries;
  private final boolean allowsRepeating;
  private final RequestCounts aggregator;
  private final Map<String, Instant> pauses;
  private final CountDownLatch stopped;
  private final Map<String, Losses> losses = new ConcurrentHashMap<>();
  private Instant nextStart = Instant.MIN;

  /**
   * @param pauses until when each host has asked to be left alone, which binds every step
   * @param stopped opens when nothing more is to be sent
   */
  RequestScheduler(
      RequestSender caller,
      RequestCounts aggregator,
      Map<String, Instant> pauses,
      CountDownLatch stopped) {
    this.caller = caller;
    this.delay = caller.service().access().delay();
    this.retries = caller.requestOptions().retries().orElse(RetryPolicy.USUAL);
    this.allowsRepeating = caller.requestOptions().allowsRepeating(caller.service());
    this.aggregator = aggregator;
    this.pauses = pauses;
    this.stopped = stopped;
  }

  /** The text of the reply. */
  String send(WebRequest request) throws RequestFailure, InterruptedException {
    String host = Urls.origin(request.address());
    for (int attempt = 0; ; attempt++) {
      awaitTurn(host);
      try {
        aggregator.noteRequest();
        String reply = caller.call(request);
        losses.remove(host);
        return reply;
      } catch (RequestFailure failure) {
        sleep(backoff(host, failure, attempt));
      }
    }
  }

  /** How long to wait before another attempt. Throws the failure if there is to be none. */
  private Duration backoff(String host, RequestFailure failure, int attempt) throws RequestFailure {
    if (!failure.isRetryable()) {
      losses.remove(host);
      throw failure;
    }
    Optional<Duration> pause = failure.pause();
    boolean tooLong = pause.filter(RetryPolicy::isTooLong).isPresent();
    if (pause.isPresent() && !tooLong && !failure.isNotReady()) {
      pauses.merge(host, Instant.now().plus(pause.get()), Comparators::max);
    }
    try {
      Duration backoff = retries.backoff(failure, attempt);
      boolean doubtful = losses.getOrDefault(host, new Losses(0, failure)).inARow >= DOUBTFUL;
      if ((doubtful && pause.isEmpty()) || (failure.mayHaveArrived() && !allowsRepeating)) {
        throw failure;
      }
      return backoff;
    } catch (RequestFailure last) {
      // A service that is slow to prepare some answers is alive.
      if (!last.isNotReady()) {
        losses.merge(host, new Losses(tooLong ? DEAD : 1, last), Losses::plus);
      }
      throw last;
    }
  }

  private void awaitTurn(String host) throws RequestFailure, InterruptedException {
    Duration wait = Duration.ZERO;
    do {
      sleep(wait);
      Losses lost = losses.get(host);
      if (lost != null && lost.inARow >= DEAD) {
        throw new RequestFailure("not asked, because " + lost.first.getMessage());
      }
      wait = takeTurn(host);
    } while (!wait.isZero());
  }

  /** Zero if a request may start now, and otherwise how long until it might. */
  private synchronized Duration takeTurn(String host) {
    Instant now = Instant.now();
    Instant due = Collections.max(List.of(now, nextStart, pauses.getOrDefault(host, now)));
    if (due.equals(now) && !delay.isZero()) {
      nextStart = now.plus(delay);
    }
    return Duration.between(now, due);
  }

  private void sleep(Duration span) throws InterruptedException {
    if (stopped.await(span.toNanos(), TimeUnit.NANOSECONDS)) {
      throw new InterruptedException();
    }
  }

  private record Losses(int inARow, RequestFailure first) {
    Losses plus(Losses more) {
      return new Losses(inARow + more.inARow, first);
    }
  }
}
