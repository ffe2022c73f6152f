package dev.irefine.expressions.grel;

import dev.irefine.model.cell.GridRow;
import org.jspecify.annotations.Nullable;

/** A compiled expression. It may keep scratch state, so it belongs to one thread. */
@FunctionalInterface
public interface Evaluator {
  /**
   * Evaluates one row. A failure of the expression is returned as a {@code CellError}. One of the
   * engine, in reading other rows, is thrown: it says nothing of this cell.
   *
   * @param value what {@code value} and {@code cell} stand for
   */
  @Nullable Object evaluate(GridRow row, @Nullable Object value);
}
