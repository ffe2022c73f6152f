package dev.irefine.analysis.facet;

import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/**
 * Counts one facet. It is a cache key, so best written as a record. {@link #merge} must be
 * associative with {@link #empty} as its identity; both it and {@link #add} may change their state.
 */
public interface FacetAggregator<S> extends Serializable {
  S empty();

  /** Counts the given rows of one block. */
  S add(S state, List<Vector> inputs, BitSet rows);

  S merge(S earlier, S later);
}
