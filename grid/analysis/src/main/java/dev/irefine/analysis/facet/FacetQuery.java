package dev.irefine.analysis.facet;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.RowSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One facet's count, in the rows of a sample that pass every filter. */
record FacetQuery<S>(FacetAggregation<S> count, RowSample sample, List<ColumnVersion> filters) {
  /** Its values, the sample's mask, and the filters. The counts are cached under these. */
  List<ColumnVersion> reads() {
    return Stream.of(count.inputs(), List.of(sample.rows().live()), filters)
        .flatMap(List::stream)
        .toList();
  }

  Optional<FacetCounts> recall() {
    return sample.rows().engine().recall(count.aggregator(), reads());
  }

  FacetCounts remember(Supplier<FacetCounts> counts) {
    return sample.rows().engine().remember(count.aggregator(), reads(), counts);
  }

  @SuppressWarnings("unchecked") // The state came from this query's own aggregator.
  FacetCounts finish(Object state) {
    return remember(() -> count.finish().apply((S) state, this::rows));
  }

  private RowSet rows() {
    RowSet rows = sample.rows();
    for (ColumnVersion filter : filters) {
      rows = rows.keep(filter);
    }
    return rows;
  }
}
