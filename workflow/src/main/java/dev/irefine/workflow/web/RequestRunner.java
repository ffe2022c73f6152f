package dev.irefine.workflow.web;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gets the answers to a stream of distinct queries, from the store or else from the service. It
 * holds only the batches in flight. A slot is freed only once its answers are on disk, so {@code
 * concurrency} bounds both what the service sees and what a crash can lose.
 */
final class RequestRunner {
  private static final long TICK_MILLIS = 100;

  private final WebSession web;
  private final Service service;
  private final String scope;
  private final RequestOptions requestOptions;
  private final RequestCounts counts;
  private final BiConsumer<String, Object> receiver;
  private final AnswerCache cache;
  private final Semaphore slots;
  private final CountDownLatch stopped = new CountDownLatch(1);
  private final AtomicReference<Throwable> fault = new AtomicReference<>();
  private @Nullable BatchSender sender;

  /**
   * @param receiver takes each query with its answer or its {@code CellError}, on any thread
   */
  RequestRunner(
      WebSession web,
      Service service,
      RequestOptions requestOptions,
      RequestCounts counts,
      BiConsumer<String, Object> receiver) {
    this.web = web;
    this.service = service;
    this.scope = service.scope();
    this.requestOptions = requestOptions;
    this.counts = counts;
    this.receiver = receiver;
    this.cache = new AnswerCache(web.store(), service, requestOptions.maxAge());
    this.slots = new Semaphore(requestOptions.concurrency());
  }

  /**
   * Returns when every query has an answer or an error. After an interrupt nothing more is sent,
   * but replies that are on their way are still kept.
   *
   * @param tick called often on this thread, to show progress
   */
  void ask(Iterator<String> queries, Runnable tick) {
    try {
      var batch = new ArrayList<String>();
      while (queries.hasNext()) {
        Interruption.check();
        tick.run();
        String query = queries.next();
        if (!reuse(query)) {
          batch.add(query);
        }
        if (!batch.isEmpty() && (batch.size() >= sender().batchSize() || !queries.hasNext())) {
          acquire(1, tick);
          dispatch(List.copyOf(batch), sender());
          batch.clear();
        }
      }
      acquire(requestOptions.concurrency(), tick);
    } catch (InterruptedException e) {
      throw new Interruption();
    } finally {
      stopped.countDown();
    }
  }

  private boolean reuse(String query) {
    Optional<String> early = web.takePrefetched(scope, query);
    if (early.isPresent()) {
      counts.noteRequest();
      receiver.accept(query, early.get());
      counts.noteOutcome(early.get());
      return true;
    }
    Optional<AnswerStore.StoredAnswer> stored = cache.find(query);
    stored.ifPresent(
        found -> {
          receiver.accept(query, found.answer());
          counts.noteReuse(found.time());
        });
    return stored.isPresent();
  }

  /**
   * Created on first use, because a step whose answers are all stored needs no service and no
   * secret.
   */
  private BatchSender sender() {
    if (sender == null) {
      RequestSender requestSender = web.requestSender(service, requestOptions);
      var scheduler = new RequestScheduler(requestSender, counts, web.pauses(), stopped);
      sender =
          new BatchSender(
              requestSender,
              scheduler,
              cache,
              counts,
              receiver,
              service.batchSize(web, requestOptions));
    }
    return sender;
  }

  private void acquire(int count, Runnable tick) throws InterruptedException {
    while (!slots.tryAcquire(count, TICK_MILLIS, TimeUnit.MILLISECONDS)) {
      tick.run();
    }
    Throwable thrown = fault.get();
    if (thrown != null) {
      throw thrown instanceof Refusal refusal ? refusal : new IllegalStateException(thrown);
    }
  }

  private void dispatch(List<String> batch, BatchSender sending) {
    web.threads()
        .execute(
            () -> {
              try {
                claimAndSend(batch, sending);
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              } catch (RuntimeException | OutOfMemoryError e) {
                fault.compareAndSet(null, e);
              } finally {
                slots.release();
              }
            });
  }

  private void claimAndSend(List<String> batch, BatchSender sending) throws InterruptedException {
    web.inFlight().take(scope, batch);
    try {
      // Another step, or an interrupted run of this one, may have had them answered meanwhile.
      List<String> open = batch.stream().filter(query -> !reuse(query)).toList();
      if (!open.isEmpty()) {
        sending.send(open);
      }
    } finally {
      web.inFlight().release(scope, batch);
    }
  }
}
