package dev.irefine.workflow.web;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The queries that are in flight. A thread that wants to send the same query waits, and then finds
 * its answer in the store.
 */
final class InFlightRequests {
  private final Set<Claim> held = new HashSet<>();

  /** Takes all of them at once, so that two batches cannot wait for each other. */
  synchronized void take(String scope, List<String> queries) throws InterruptedException {
    List<Claim> wanted = claims(scope, queries);
    while (wanted.stream().anyMatch(held::contains)) {
      wait();
    }
    held.addAll(wanted);
  }

  synchronized void release(String scope, List<String> queries) {
    claims(scope, queries).forEach(held::remove);
    notifyAll();
  }

  synchronized boolean isEmpty() {
    return held.isEmpty();
  }

  private static List<Claim> claims(String scope, List<String> queries) {
    return queries.stream().map(query -> new Claim(scope, query)).toList();
  }

  private record Claim(String scope, String query) {}
}
