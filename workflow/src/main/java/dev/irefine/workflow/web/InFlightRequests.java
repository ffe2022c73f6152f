package dev.irefine.workflow.web;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The questions that are in flight. Whoever has the same one waits, and then finds its answer in
 * the store.
 */
final class InFlightRequests {
  private final Set<Claim> held = new HashSet<>();

  /** Takes all of them at once, so that two batches cannot wait for each other. */
  synchronized void take(String scope, List<String> questions) throws InterruptedException {
    List<Claim> wanted = claims(scope, questions);
    while (wanted.stream().anyMatch(held::contains)) {
      wait();
    }
    held.addAll(wanted);
  }

  synchronized void release(String scope, List<String> questions) {
    claims(scope, questions).forEach(held::remove);
    notifyAll();
  }

  synchronized boolean isEmpty() {
    return held.isEmpty();
  }

  private static List<Claim> claims(String scope, List<String> questions) {
    return questions.stream().map(question -> new Claim(scope, question)).toList();
  }

  private record Claim(String scope, String question) {}
}
