package dev.irefine.workflow.web;

import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.model.cell.CellError;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/**
 * Gets each question of a batch its answer or its error. A batch that is refused is halved until
 * the questions at fault stand alone. Any thread may use it.
 */
final class BatchSender {
  /** After this many have failed alone in a row, the fault is likely not in the questions. */
  private static final int MAX_LONE_FAILURES = 20;

  private static final String NOT_REPEATED = "; add --retries 1 to send it again";

  private final Service service;
  private final RequestScheduler persistence;
  private final AnswerCache cache;
  private final RequestCounts aggregator;
  private final BiConsumer<String, Object> receiver;
  private final boolean allowsRepeating;
  private final AtomicInteger batchSize;
  private final AtomicInteger loneFailures = new AtomicInteger();

  BatchSender(
      RequestSender caller,
      RequestScheduler persistence,
      AnswerCache cache,
      RequestCounts aggregator,
      BiConsumer<String, Object> receiver,
      int batchSize) {
    this.service = caller.service();
    this.persistence = persistence;
    this.cache = cache;
    this.aggregator = aggregator;
    this.receiver = receiver;
    this.allowsRepeating = caller.requestOptions().allowsRepeating(service);
    this.batchSize = new AtomicInteger(batchSize);
  }

  /** It shrinks when the service finds a batch too large. */
  int batchSize() {
    return batchSize.get();
  }

  void send(List<String> batch) throws InterruptedException {
    try {
      WebRequest request = service.request(batch);
      String reply = service.isReadOnly() ? persistence.send(request) : sendOnce(batch, request);
      List<Object> answers = service.answers(batch, reply);
      loneFailures.set(0);
      cache.keep(batch, answers);
      for (int i = 0; i < batch.size(); i++) {
        deliver(batch.get(i), answers.get(i));
      }
    } catch (RequestFailure failure) {
      narrow(batch, failure);
    }
  }

  /** The mark that a request was sent stays unless it is certain that it did not arrive. */
  private String sendOnce(List<String> batch, WebRequest request)
      throws RequestFailure, InterruptedException {
    if (!allowsRepeating && batch.stream().anyMatch(cache::wasSent)) {
      throw new RequestFailure("not sent, because an earlier POST may have arrived" + NOT_REPEATED);
    }
    batch.forEach(cache::markSent);
    try {
      return persistence.send(request);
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

  private void narrow(List<String> batch, RequestFailure failure) throws InterruptedException {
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

  /** Questions come sorted, so where a long run of bad ones ends, the last is a good one. */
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
    for (String question : batch) {
      cache
          .findStale(question)
          .filter(any -> down)
          .ifPresentOrElse(
              stale -> {
                receiver.accept(question, stale.answer());
                aggregator.noteReuse(stale.time());
              },
              () -> deliver(question, error));
    }
  }

  private void deliver(String question, Object answer) {
    receiver.accept(question, answer);
    aggregator.noteOutcome(answer);
  }
}
