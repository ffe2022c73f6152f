package dev.irefine.formats.stream;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds rows from cells that each come with a column name, and passes them to a {@link RowSink}.
 * Columns are in order of appearance.
 */
public final class SparseRows {
  private final RowSink sink;
  private final Map<String, Integer> positions = new LinkedHashMap<>();
  private final List<@Nullable Object> row = new ArrayList<>();

  /**
   * @param known the first columns, which are there even if no row has them
   */
  public SparseRows(RowSink sink, List<String> known) {
    this.sink = sink;
    known.forEach(column -> put(column, null));
  }

  public void put(String column, @Nullable Object cell) {
    Integer position = positions.putIfAbsent(column, row.size());
    if (position == null) {
      row.add(cell);
    } else {
      row.set(position, cell);
    }
  }

  /** Returns whether more rows are wanted. */
  public boolean endRow() {
    boolean wanted = sink.add(row);
    Collections.fill(row, null);
    return wanted;
  }

  public void finish() {
    sink.name(List.copyOf(positions.keySet()));
  }
}
