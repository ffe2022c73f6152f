package dev.irefine.workflow.web;

import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.model.cell.CellError;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/**
 * Sends a batch of queries, and delivers an answer or an error for each. A rejected batch is split
 * in half, again and again, to isolate the queries at fault. This class is thread-safe.
 */
final class BatchSender {
  /**
   * After this many single queries fail in a row, the fault is probably not in the queries, and
   * splitting stops.
   */
  private static final int MAX_LONE_FAILURES = 20;

  private static final String NOT_REPEATED = "; add --retries 1 to send it again";

  private final Service service;
  private final RequestScheduler scheduler;
  private final AnswerCache cache;
  private final RequestCounts counts;
  private final BiConsumer<String, Object> receiver;
  private final boolean allowsRepeating;
  private final AtomicInteger batchSize;
  private final AtomicInteger loneFailures = new AtomicInteger();

  BatchSender(
      RequestSender requestSender,
      RequestScheduler scheduler,
      AnswerCache cache,
      RequestCounts counts,
      BiConsumer<String, Object> receiver,
      int batchSize) {
    this.service = requestSender.service();
    this.scheduler = scheduler;
    this.cache = cache;
    this.counts = counts;
    this.receiver = receiver;
    this.allowsRepeating = requestSender.requestOptions().allowsRepeating(service);
    this.batchSize = new AtomicInteger(batchSize);
  }

  /** The current batch size, which shrinks when the service rejects a batch as too large. */
  int batchSize() {
    return batchSize.get();
  }

  void send(List<String> batch) throws InterruptedException {
    try {
      WebRequest request = service.request(batch);
      String reply = service.isReadOnly() ? scheduler.send(request) : sendOnce(batch, request);
      List<Object> answers = service.answers(batch, reply);
      loneFailures.set(0);
      cache.keep(batch, answers);
      for (int i = 0; i < batch.size(); i++) {
        deliver(batch.get(i), answers.get(i));
      }
    } catch (RequestFailure failure) {
      splitOrFail(batch, failure);
    }
  }

  /**
   * Sends a request that may change something on the server. Its queries stay marked as sent,
   * unless it is certain that the request did not arrive.
   */
  private String sendOnce(List<String> batch, WebRequest request)
      throws RequestFailure, InterruptedException {
    if (!allowsRepeating && batch.stream().anyMatch(cache::wasSent)) {
      throw new RequestFailure("not sent, because an earlier POST may have arrived" + NOT_REPEATED);
    }
    batch.forEach(cache::markSent);
    try {
      return scheduler.send(request);
    } catch (RequestFailure | InterruptedException unanswered) {
      if (allowsRepeating) {
        throw unanswered; // An earlier attempt may have arrived.
      } else if (unanswered instanceof RequestFailure failure && failure.mayHaveArrived()) {
        throw failure.adding(", and the POST may have arrived" + NOT_REPEATED);
      }
      batch.forEach(cache::unmarkSent);
      throw unanswered;
    }
  }

  private void splitOrFail(List<String> batch, RequestFailure failure) throws InterruptedException {
    int half = (batch.size() + 1) / 2;
    if (!failure.isTooLarge() && !failure.mayBeCausedByContent()) {
      fail(batch, failure);
    } else if (batch.size() == 1) {
      loneFailures.incrementAndGet();
      fail(batch, failure);
    } else if (failure.isTooLarge()) {
      batchSize.accumulateAndGet(half, Math::min);
      sendHalves(batch, half);
    } else if (loneFailures.get() < MAX_LONE_FAILURES) {
      sendHalves(batch, half);
    } else {
      probe(batch, failure);
    }
  }

  private void sendHalves(List<String> batch, int half) throws InterruptedException {
    send(batch.subList(0, half));
    send(batch.subList(half, batch.size()));
  }

  /**
   * Tries a failed batch's last query alone, and the rest only if that works. Queries are sorted,
   * so bad ones come in runs, and a good last query shows that a run has ended.
   */
  private void probe(List<String> batch, RequestFailure failure) throws InterruptedException {
    List<String> others = batch.subList(0, batch.size() - 1);
    send(batch.subList(others.size(), batch.size()));
    if (loneFailures.get() < MAX_LONE_FAILURES) {
      send(others);
    } else {
      fail(others, failure);
    }
  }

  private void fail(List<String> batch, RequestFailure failure) {
    var error = new CellError(String.valueOf(failure.getMessage()));
    boolean down = failure.status() == 0 || (failure.isRetryable() && !failure.isNotReady());
    for (String query : batch) {
      cache
          .findStale(query)
          .filter(any -> down)
          .ifPresentOrElse(
              stale -> {
                receiver.accept(query, stale.answer());
                counts.noteReuse(stale.time());
              },
              () -> deliver(query, error));
    }
  }

  private void deliver(String query, Object answer) {
    receiver.accept(query, answer);
    counts.noteOutcome(answer);
  }
}
