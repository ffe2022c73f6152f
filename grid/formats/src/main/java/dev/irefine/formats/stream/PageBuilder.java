package dev.irefine.formats.stream;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects rows into a {@link RowPage}, and estimates the memory that they take. */
final class PageBuilder {
  static final long MAX_BYTES = 40 << 20;
  private static final int CELL_BYTES = 40;

  private final List<ColumnBuffer> columns = new ArrayList<>();
  private int rows;
  private long bytes;
  private long digest;

  void add(@Nullable Object[] row, int length) {
    while (columns.size() < length) {
      columns.add(new ColumnBuffer());
    }
    for (int i = 0; i < length; i++) {
      Object cell = row[i];
      if (cell != null) {
        put(i, cell);
      }
    }
    rows++;
  }

  int rows() {
    return rows;
  }

  /**
   * Whether the page has reached its memory limit. Nulls count too, since they take space in a
   * vector.
   */
  boolean isFull() {
    return bytes + (long) Integer.BYTES * rows * columns.size() > MAX_BYTES;
  }

  RowPage build() {
    return new RowPage(
        columns.stream().map(column -> column.build(rows)).toList(), rows, digest + rows);
  }

  private void put(int index, Object cell) {
    columns.get(index).set(rows, cell);
    bytes += CELL_BYTES + (cell instanceof String text ? text.length() : 0);
    digest = 31 * (31 * (31 * digest + rows) + index) + cell.hashCode();
  }
}
