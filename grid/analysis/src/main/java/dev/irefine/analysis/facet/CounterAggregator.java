package dev.irefine.analysis.facet;

import java.util.Arrays;

/** An aggregator whose state is a fixed-size array of counters. */
public interface CounterAggregator extends FacetAggregator<long[]> {
  @Override
  default long[] merge(long[] earlier, long[] later) {
    Arrays.setAll(earlier, i -> earlier[i] + later[i]);
    return earlier;
  }
}
