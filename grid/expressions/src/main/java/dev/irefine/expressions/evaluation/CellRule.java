package dev.irefine.expressions.evaluation;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Decides what an operation writes in a cell. Part of a memo key, so best written as a record. */
public interface CellRule extends Serializable {
  /** The new whole cell, given the whole cell of the expression's own column. */
  @Nullable Object apply(Evaluation expression, @Nullable Object cell);

  /** If not, {@link #apply} gets a true cell only when the expression reads it. */
  boolean readsCell();

  /** The expression, on the row in hand. */
  @FunctionalInterface
  interface Evaluation {
    /** Its result, with {@code value} standing for the given cell. */
    @Nullable Object evaluate(@Nullable Object value);
  }
}
