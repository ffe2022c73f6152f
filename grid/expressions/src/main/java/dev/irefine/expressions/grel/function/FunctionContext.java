package dev.irefine.expressions.grel.function;

import dev.irefine.expressions.grel.date.DateOrder;
import dev.irefine.expressions.grel.date.OrderEvidence;
import java.time.OffsetDateTime;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What the few impure functions can read from the evaluation around them. */
public interface FunctionContext {
  OffsetDateTime now();

  /** The random number generator of the current row. */
  RandomGenerator random();

  Object facetCount(@Nullable Object value, String expression, String column);

  Object cross(Object key, String project, String column);

  /** Whether to give OpenRefine's result even where it is wrong. */
  boolean lenient();

  /** How {@code toDate} reads a day and a month when it is told neither an order nor a format. */
  DateOrder dateOrder();

  /**
   * A listener to which one call of {@code toDate} reports each date's evidence about that order.
   */
  BiConsumer<OrderEvidence, String> newDateListener();
}
