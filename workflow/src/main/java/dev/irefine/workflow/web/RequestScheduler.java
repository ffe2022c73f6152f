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
  /**
   * After this many requests in a row have failed at a host, requests to it are no longer retried.
   */
  private static final int FAILURES_BEFORE_NO_RETRY = 4;

  /**
   * After this many, no more are sent. Otherwise a million requests to a dead service would take
   * days.
   */
  private static final int FAILURES_BEFORE_GIVING_UP = 50;

  private final RequestSender requestSender;
  private final Duration delay;
  private final RetryPolicy retries;
  private final boolean allowsRepeating;
  private final RequestCounts counts;
  private final Map<String, Instant> pauses;
  private final CountDownLatch stopped;
  private final Map<String, FailureStreak> streaks = new ConcurrentHashMap<>();
  private Instant nextStart = Instant.MIN;

  /**
   * @param pauses the time until which each host has asked for no requests, shared by all steps
   * @param stopped opens when nothing more is to be sent
   */
  RequestScheduler(
      RequestSender requestSender,
      RequestCounts counts,
      Map<String, Instant> pauses,
      CountDownLatch stopped) {
    this.requestSender = requestSender;
    this.delay = requestSender.service().access().delay();
    this.retries = requestSender.requestOptions().retries().orElse(RetryPolicy.USUAL);
    this.allowsRepeating = requestSender.requestOptions().allowsRepeating(requestSender.service());
    this.counts = counts;
    this.pauses = pauses;
    this.stopped = stopped;
  }

  /** Sends a request, with any retries, and returns the text of the reply. */
  String send(WebRequest request) throws RequestFailure, InterruptedException {
    String host = Urls.origin(request.address());
    for (int attempt = 0; ; attempt++) {
      awaitTurn(host);
      try {
        counts.noteRequest();
        String reply = requestSender.call(request);
        streaks.remove(host);
        return reply;
      } catch (RequestFailure failure) {
        sleep(backoff(host, failure, attempt));
      }
    }
  }

  /** How long to wait before another attempt. Throws the failure if there is to be none. */
  private Duration backoff(String host, RequestFailure failure, int attempt) throws RequestFailure {
    if (!failure.isRetryable()) {
      streaks.remove(host);
      throw failure;
    }
    Optional<Duration> pause = failure.pause();
    boolean tooLong = pause.filter(RetryPolicy::isTooLong).isPresent();
    if (pause.isPresent() && !tooLong && !failure.isNotReady()) {
      pauses.merge(host, Instant.now().plus(pause.get()), Comparators::max);
    }
    try {
      Duration backoff = retries.backoff(failure, attempt);
      boolean doubtful =
          streaks.getOrDefault(host, new FailureStreak(0, failure)).inARow
              >= FAILURES_BEFORE_NO_RETRY;
      if ((doubtful && pause.isEmpty()) || (failure.mayHaveArrived() && !allowsRepeating)) {
        throw failure;
      }
      return backoff;
    } catch (RequestFailure last) {
      // A service that is slow to prepare some answers is alive.
      if (!last.isNotReady()) {
        streaks.merge(
            host,
            new FailureStreak(tooLong ? FAILURES_BEFORE_GIVING_UP : 1, last),
            FailureStreak::plus);
      }
      throw last;
    }
  }

  private void awaitTurn(String host) throws RequestFailure, InterruptedException {
    Duration wait = Duration.ZERO;
    do {
      sleep(wait);
      FailureStreak streak = streaks.get(host);
      if (streak != null && streak.inARow >= FAILURES_BEFORE_GIVING_UP) {
        throw new RequestFailure("not asked, because " + streak.first.getMessage());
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

  private record FailureStreak(int inARow, RequestFailure first) {
    FailureStreak plus(FailureStreak more) {
      return new FailureStreak(inARow + more.inARow, first);
    }
  }
}
