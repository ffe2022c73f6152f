package dev.irefine.model.vector;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * An immutable run of cells. A vector takes over the arrays that it is built from and shares those
 * that it hands out, so neither side may write to them.
 */
public sealed interface Vector extends Serializable
    permits BitVector, ConstantVector, DictionaryVector, NumberVector, ObjectVector, TextVector {

  /** Stands for a null among the rows to {@link #take}. */
  int NO_ROW = -1;

  int size();

  /** The value in a row. */
  @Nullable Object get(int row);

  /**
   * The value with any reconciliation data, for code that moves cells. Vectors are built of these.
   */
  default @Nullable Object whole(int row) {
    return get(row);
  }

  /** The heap that it holds, roughly, which Spark charges to its cache. */
  long bytes();

  /** A copy of the given rows, in the given order, with a null for each {@link #NO_ROW}. */
  default Vector take(int[] rows) {
    var cells = new @Nullable Object[rows.length];
    for (int i = 0; i < rows.length; i++) {
      cells[i] = rows[i] == NO_ROW ? null : whole(rows[i]);
    }
    return Vectors.of(cells);
  }
}
