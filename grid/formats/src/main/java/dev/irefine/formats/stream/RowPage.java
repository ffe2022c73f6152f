package dev.irefine.formats.stream;

import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;

/**
 * A block of rows, with as many columns as its longest row has cells.
 *
 * @param digest stands for the cells, so that a second reading can be held equal to the first
 */
record RowPage(List<Vector> columns, int rows, long digest) implements Serializable {
  /** Nulls, if the page has no such column. */
  Vector column(int index) {
    return index >= 0 && index < columns.size()
        ? columns.get(index)
        : new ConstantVector(null, rows);
  }
}
