package dev.irefine.formats.tree;

import dev.irefine.formats.error.HeapLimit;
import dev.irefine.formats.table.ColumnNames;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads an object of columns as one record for each row. A column is a list or, as pandas writes
 * it, an object keyed by row. Without transposing, the columns would get out of step wherever a
 * cell holds several values.
 */
final class TransposingReader implements TreeReader {
  private static final int EVENT_BYTES = 80;

  private final TreeReader in;
  private final List<List<TreeEvent>> rows = new ArrayList<>();
  private final Map<String, Integer> rowOfKey = new LinkedHashMap<>();
  private final Iterator<TreeEvent> held;
  private TreeEvent event = TreeEvent.END;
  private long bytes;

  /**
   * @param column the step that starts a column. Any other member is a cell of the first row
   */
  TransposingReader(TreeReader in, Step column) {
    this.in = in;
    var names = new ArrayList<String>();
    in.next();
    for (Step step; (step = in.next()) != Step.END; ) {
      names.add(String.valueOf(in.name()));
      if (step == column) {
        readColumn(in.name());
      } else {
        readCell(step, in.name(), 0);
      }
    }
    if (!PandasLabels.isDefaultIndex(List.copyOf(rowOfKey.keySet()))) {
      names.add("key");
      String name = ColumnNames.of(names, names.size()).get(names.size() - 1);
      rowOfKey.forEach((key, row) -> rows.get(row).add(1, new TreeEvent(Step.VALUE, name, key)));
    }
    rows.forEach(row -> row.add(TreeEvent.END));
    this.held = rows.stream().flatMap(List::stream).iterator();
  }

  @Override
  public Step next() {
    event = held.hasNext() ? held.next() : new TreeEvent(in.next(), in.name(), in.value());
    return event.step();
  }

  @Override
  public @Nullable String name() {
    return event.name();
  }

  @Override
  public @Nullable Object value() {
    return event.value();
  }

  private void readColumn(@Nullable String column) {
    int row = 0;
    for (Step step; (step = in.next()) != Step.END; row++) {
      String key = in.name();
      readCell(
          step, column, key == null ? row : rowOfKey.computeIfAbsent(key, any -> rowOfKey.size()));
    }
  }

  private void readCell(Step first, @Nullable String column, int row) {
    if (row == rows.size()) {
      rows.add(new ArrayList<>());
      hold(row, Step.OBJECT, null);
    }
    hold(row, first, column);
    for (int depth = first.depthChange(); depth > 0; ) {
      Step step = in.next();
      hold(row, step, in.name());
      depth += step.depthChange();
    }
  }

  private void hold(int row, Step step, @Nullable String name) {
    Object value = step.isLeaf() ? in.value() : null;
    rows.get(row).add(new TreeEvent(step, name, value));
    bytes += EVENT_BYTES + (value instanceof String text ? text.length() : 0);
    HeapLimit.requireRoom(bytes, "an object of columns");
  }
}
