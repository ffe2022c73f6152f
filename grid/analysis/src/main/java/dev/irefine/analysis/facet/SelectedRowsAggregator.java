package dev.irefine.analysis.facet;

import dev.irefine.engine.state.RowSet;
import dev.irefine.model.vector.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Counts the rows of each block, in order, as {@link RowSet#noteCounts} takes them. */
record SelectedRowsAggregator() implements FacetAggregator<List<Integer>> {
  /** Caches the number of selected rows as part of the facets' pass, which saves a separate job. */
  static FacetAggregation<List<Integer>> of(RowSet selected) {
    return new FacetAggregation<>(
        new SelectedRowsAggregator(),
        List.of(),
        (counts, rows) -> {
          selected.noteCounts(counts);
          return new FacetCounts.None();
        });
  }

  @Override
  public List<Integer> empty() {
    return new ArrayList<>();
  }

  @Override
  public List<Integer> add(List<Integer> counts, List<Vector> inputs, BitSet rows) {
    counts.add(rows.cardinality());
    return counts;
  }

  @Override
  public List<Integer> merge(List<Integer> earlier, List<Integer> later) {
    earlier.addAll(later);
    return earlier;
  }
}
