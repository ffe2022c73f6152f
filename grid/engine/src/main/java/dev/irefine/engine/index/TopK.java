package dev.irefine.engine.index;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Keeps the first k of the elements offered, in a given order, in a bounded heap. Most offers cost
 * one comparison.
 */
public final class TopK<T> {
  private final int limit;
  private final Comparator<T> order;
  private final PriorityQueue<T> lastFirst;

  public TopK(int limit, Comparator<T> order) {
    this.limit = limit;
    this.order = order;
    this.lastFirst = new PriorityQueue<>(order.reversed());
  }

  public void offer(T candidate) {
    if (lastFirst.size() < limit) {
      lastFirst.add(candidate);
    } else if (order.compare(candidate, lastFirst.element()) < 0) {
      lastFirst.remove();
      lastFirst.add(candidate);
    }
  }

  public List<T> toList() {
    return lastFirst.stream().sorted(order).toList();
  }
}
