package dev.irefine.grid.facet;

import java.util.Arrays;

/** A tally whose state is a fixed row of counters. */
public interface CounterTally extends Tally<long[]> {
  @Override
  default long[] merge(long[] earlier, long[] later) {
    Arrays.setAll(earlier, i -> earlier[i] + later[i]);
    return earlier;
  }
}
