package dev.irefine.grid.format.tree;

import dev.irefine.grid.fault.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code {"a": {"0": 5, "1": 6}}} as {@code {"a": [5, 6]}}. That is how pandas writes a table
 * unless it is told otherwise.
 */
final class NumberedLists implements TreeReader {
  private static final int LIST_DEPTH = 2;

  private final TreeReader in;
  private int depth;
  private long items;
  private boolean item;

  NumberedLists(TreeReader in) {
    this.in = in;
  }

  @Override
  public Step next() {
    Step step = in.next();
    item = depth == LIST_DEPTH && step != Step.END;
    if (item && !Long.toString(items++).equals(in.name())) {
      throw new Refusal(
          "load", "its columns do not all number their rows from 0. Try --record-path /*.");
    }
    depth += step.depthChange();
    if (step == Step.OBJECT && depth == LIST_DEPTH) {
      items = 0;
      return Step.LIST;
    }
    return step;
  }

  @Override
  public @Nullable String name() {
    return item ? null : in.name();
  }

  @Override
  public @Nullable Object value() {
    return in.value();
  }
}
