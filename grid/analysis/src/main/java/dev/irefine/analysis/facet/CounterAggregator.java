package dev.irefine.analysis.facet;

import java.util.Arrays;

/** A tally whose state is a fixed row of counters. */
public interface CounterAggregator extends FacetAggregator<long[]> {
  @Override
  default long[] merge(long[] earlier, long[] later) {
    Arrays.setAll(earlier, i -> earlier[i] + later[i]);
    return earlier;
  }
}
