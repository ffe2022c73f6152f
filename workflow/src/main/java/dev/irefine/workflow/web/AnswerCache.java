package dev.irefine.workflow.web;

import dev.irefine.workflow.web.AnswerStore.StoredAnswer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Decides which of the store's answers one step may reuse. During an outage some services send
 * empty answers that look like true ones. So an empty answer expires, and is not reused at all if
 * its whole reply was empty.
 */
final class AnswerCache {
  private static final Duration EMPTY_LIFETIME = Duration.ofDays(1);

  private final AnswerStore store;
  private final Service service;
  private final String scope;
  private final String doubtfulScope;
  private final String sentScope;
  private final Instant freshSince;
  private final Instant emptyFreshSince;

  AnswerCache(AnswerStore store, Service service, Optional<Duration> maxAge) {
    this.store = store;
    this.service = service;
    this.scope = service.scope();
    this.doubtfulScope = "doubtful " + scope;
    this.sentScope = "sent " + scope;
    this.freshSince = maxAge.map(AnswerCache::since).orElse(Instant.EPOCH);
    this.emptyFreshSince = since(maxAge.orElse(EMPTY_LIFETIME));
  }

  /** A stored answer that is fresh enough to use in place of a request. */
  Optional<StoredAnswer> find(String query) {
    return findAny(query)
        .filter(
            stored -> !stored.legacy() || !service.isSuspectLegacyAnswer(query, stored.answer()))
        .filter(
            stored ->
                !stored.time().isBefore(emptyFreshSince) || !service.isEmpty(stored.answer()));
  }

  /**
   * A stored answer to fall back on when the service is down, even an expired or doubtful empty
   * one.
   */
  Optional<StoredAnswer> findStale(String query) {
    return findAny(query).or(() -> store.find(doubtfulScope, query, freshSince));
  }

  /** Stores the answers of one reply. Errors are not stored. */
  void keep(List<String> queries, List<Object> answers) {
    boolean alive =
        answers.stream().anyMatch(one -> one instanceof String text && !service.isEmpty(text));
    for (int i = 0; i < queries.size(); i++) {
      if (answers.get(i) instanceof String answer) {
        String query = queries.get(i);
        store.keep(alive || confirms(query, answer) ? scope : doubtfulScope, query, answer);
      }
    }
  }

  /** Whether an earlier request may have arrived, though its answer did not. */
  boolean wasSent(String query) {
    return store.find(sentScope, query, freshSince).isPresent();
  }

  /**
   * Call this before sending, so that the mark survives if the kernel is killed during the request.
   */
  void markSent(String query) {
    store.keep(sentScope, query, "");
  }

  void unmarkSent(String query) {
    store.forget(sentScope, query);
  }

  private Optional<StoredAnswer> findAny(String query) {
    return store
        .find(scope, query, freshSince)
        .or(
            () ->
                Optional.of(service.legacyQuery(query))
                    .filter(legacy -> !legacy.equals(query))
                    .flatMap(legacy -> store.find(scope, legacy, freshSince))
                    .filter(StoredAnswer::legacy));
  }

  /**
   * Whether the same answer was stored before. Such an answer is trusted even if its whole reply is
   * empty, because expired empty answers are asked again together.
   */
  private boolean confirms(String query, String answer) {
    return store
        .find(scope, query, Instant.EPOCH)
        .filter(stored -> stored.answer().equals(answer))
        .isPresent();
  }

  private static Instant since(Duration age) {
    return Instant.now().minus(age).plusMillis(1);
  }
}
