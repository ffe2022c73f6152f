package dev.irefine.formats.sheet;

import dev.irefine.formats.stream.RowSink;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Removes the empty columns to the left of a table. They are found from the first rows only, so if
 * a later row has a value there, they are added back as new columns on the right.
 */
final class LeftMargin {
  private static final int NOWHERE = -1;

  private final int width;
  private final RowSink sink;
  private int widest;
  private int place = NOWHERE;

  LeftMargin(int width, RowSink sink) {
    this.width = width;
    this.sink = sink;
  }

  /** As {@link RowSink#add}. */
  boolean add(List<@Nullable Object> row) {
    int cut = Math.min(width, row.size());
    List<@Nullable Object> margin = row.subList(0, cut);
    List<@Nullable Object> table = row.subList(cut, row.size());
    widest = Math.max(widest, table.size());
    if (place == NOWHERE && margin.stream().anyMatch(Objects::nonNull)) {
      place = widest;
      sink.note("Values left of the table were put in columns on its right.");
    }
    return sink.add(place == NOWHERE ? table : rejoin(table, margin));
  }

  private List<@Nullable Object> rejoin(
      List<@Nullable Object> table, List<@Nullable Object> margin) {
    var row = new ArrayList<@Nullable Object>(table);
    while (row.size() < place) {
      row.add(null);
    }
    row.addAll(place, margin);
    return row;
  }
}
