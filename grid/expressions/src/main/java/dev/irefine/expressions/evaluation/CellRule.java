package dev.irefine.expressions.evaluation;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Decides what an operation writes in a cell. It is part of a cache key, so write it as a record.
 */
public interface CellRule extends Serializable {
  /**
   * The new cell, given the cell in the expression's own column. Both include any reconciliation
   * data.
   */
  @Nullable Object apply(Evaluation expression, @Nullable Object cell);

  /**
   * Whether {@link #apply} uses its cell. If neither it nor the expression does, it is given a
   * placeholder.
   */
  boolean readsCell();

  /**
   * Whether {@link #apply} gives the expression's result, whenever that is text or a boolean and
   * the cell is text or null. The engine may then write such results without calling it.
   */
  default boolean writesPlainResults() {
    return false;
  }

  /** The expression, evaluated on the current row. */
  interface Evaluation {
    /** Its result, with {@code value} standing for the given cell. */
    @Nullable Object evaluate(@Nullable Object value);

    /**
     * Whether the first result is null because the cell's text was joined with another cell that is
     * blank. Never true in a lenient step.
     */
    boolean wasJoinedWithBlank();
  }
}
