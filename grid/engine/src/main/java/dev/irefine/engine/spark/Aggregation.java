package dev.irefine.engine.spark;

import java.io.Serializable;

/**
 * Folds blocks into a serializable state. {@link #merge} must be associative with {@link #empty} as
 * its identity; states are merged in row order. Both may change and return their first argument.
 */
public interface Aggregation<S> extends Serializable {
  S empty();

  S add(S state, Block block);

  S merge(S earlier, S later);
}
