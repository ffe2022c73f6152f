package dev.irefine.expressions.grel;

import dev.irefine.model.cell.GridRow;
import org.jspecify.annotations.Nullable;

/** A compiled expression. Not thread-safe, since it may keep scratch state. */
@FunctionalInterface
public interface Evaluator {
  /**
   * Evaluates one row. A failure of the expression is returned as a {@code CellError}. A failure of
   * the engine, while reading other rows, is thrown, since the data is not at fault.
   *
   * @param value what {@code value} and {@code cell} stand for
   */
  @Nullable Object evaluate(GridRow row, @Nullable Object value);
}
