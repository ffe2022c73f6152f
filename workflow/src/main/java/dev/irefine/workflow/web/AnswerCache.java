package dev.irefine.workflow.web;

import dev.irefine.workflow.web.AnswerStore.Kept;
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

  /** An answer that spares a request. */
  Optional<Kept> find(String question) {
    return findAny(question)
        .filter(kept -> !kept.legacy() || !service.isSuspectLegacyAnswer(question, kept.answer()))
        .filter(kept -> !kept.time().isBefore(emptyFreshSince) || !service.isEmpty(kept.answer()));
  }

  /** An answer that is better than none, when the service is down. */
  Optional<Kept> findStale(String question) {
    return findAny(question).or(() -> store.find(doubtfulScope, question, freshSince));
  }

  /** Keeps the answers of one reply, and not its errors. */
  void keep(List<String> questions, List<Object> answers) {
    boolean alive =
        answers.stream().anyMatch(one -> one instanceof String text && !service.isEmpty(text));
    for (int i = 0; i < questions.size(); i++) {
      if (answers.get(i) instanceof String answer) {
        String question = questions.get(i);
        store.keep(alive || confirms(question, answer) ? scope : doubtfulScope, question, answer);
      }
    }
  }

  /** Whether an earlier request may have arrived, though its answer did not. */
  boolean wasSent(String question) {
    return store.find(sentScope, question, freshSince).isPresent();
  }

  /** Call it before sending, so that even a killed kernel knows. */
  void markSent(String question) {
    store.keep(sentScope, question, "");
  }

  void unmarkSent(String question) {
    store.forget(sentScope, question);
  }

  private Optional<Kept> findAny(String question) {
    return store
        .find(scope, question, freshSince)
        .or(
            () ->
                Optional.of(service.legacyQuestion(question))
                    .filter(legacy -> !legacy.equals(question))
                    .flatMap(legacy -> store.find(scope, legacy, freshSince))
                    .filter(Kept::legacy));
  }

  /** Expired empty answers are asked again together, so their replies are often wholly empty. */
  private boolean confirms(String question, String answer) {
    return store
        .find(scope, question, Instant.EPOCH)
        .filter(kept -> kept.answer().equals(answer))
        .isPresent();
  }

  private static Instant since(Duration age) {
    return Instant.now().minus(age).plusMillis(1);
  }
}
