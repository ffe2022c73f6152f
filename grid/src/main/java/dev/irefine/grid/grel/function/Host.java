package dev.irefine.grid.grel.function;

import java.time.OffsetDateTime;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What the few functions that are not pure may ask of the evaluation around them. */
public interface Host {
  OffsetDateTime now();

  /** The random numbers of the row in hand. */
  RandomGenerator random();

  Object facetCount(@Nullable Object value, String expression, String column);

  Object cross(Object key, String project, String column);

  /** A date that reads either way was read in the default order. */
  void dayAndMonthAssumed();

  /** A date could be read only against the default order. */
  void dayAndMonthSwapped();

  /** A date could be read only against the order asked for. */
  void dayAndMonthOverruled();

  /** A format gave a year before 100. */
  void earlyYear();
}
