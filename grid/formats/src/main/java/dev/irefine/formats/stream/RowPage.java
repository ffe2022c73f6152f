package dev.irefine.formats.stream;

import dev.irefine.engine.spark.SpilledPages;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.Vector;
import java.io.Serializable;
import java.util.List;

/**
 * A block of rows, with as many columns as its longest row has cells.
 *
 * @param digest a hash of the cells, to verify that reading the source again gives the same page
 */
record RowPage(List<Vector> columns, int rows, long digest)
    implements SpilledPages.Resident, Serializable {
  @Override
  public long heapBytes() {
    return columns.stream().mapToLong(Vector::heapBytes).sum();
  }

  /** A column of the page, or a column of nulls if it has no such column. */
  Vector column(int index) {
    return index >= 0 && index < columns.size()
        ? columns.get(index)
        : new ConstantVector(null, rows);
  }
}
