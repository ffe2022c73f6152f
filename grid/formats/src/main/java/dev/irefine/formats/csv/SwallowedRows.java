package dev.irefine.formats.csv;

import dev.irefine.formats.header.SampleValue;
import dev.irefine.formats.header.ValueType;
import dev.irefine.formats.table.RecordFields;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells a cell with line breaks from rows that two stray quotes, such as ditto marks, have made one
 * cell. The lines of such rows each have a field for every column, and of its type.
 */
record SwallowedRows(String delimiter, List<ValueType> types) implements Serializable {
  /** A few swallowed rows may be short or dirty, as any others. */
  private static final double FITTING = 0.8;

  /** As {@link #count}, but quick for a record with too few separators to be two rows. */
  boolean areIn(RecordFields record) {
    return types.size() > 1
        && (delimiter.charAt(0) >= 0x80
            || record.size() + record.count((byte) delimiter.charAt(0)) + 1 >= 2 * types.size())
        && count(record.toStrings()) > 0;
  }

  /** How many rows a record seems to be, or 0 if it is one. */
  int count(List<String> record) {
    if (types.size() < 2) {
      return 0;
    }
    List<List<String>> lines = lines(record);
    long fitting = lines.stream().filter(this::fits).count();
    return lines.size() > 1 && fitting >= FITTING * lines.size() ? lines.size() : 0;
  }

  /** The record as it would be without the quotes around its line breaks. */
  private List<List<String>> lines(List<String> record) {
    var lines = new ArrayList<List<String>>();
    var line = new ArrayList<String>();
    for (String field : record) {
      String[] parts = field.split("\n", -1);
      if (parts.length == 1) {
        line.add(field);
        continue;
      }
      for (int i = 0; i < parts.length; i++) {
        if (i > 0) {
          lines.add(line);
          line = new ArrayList<>();
        }
        line.addAll(
            List.of(StringUtils.splitByWholeSeparatorPreserveAllTokens(parts[i], delimiter)));
      }
    }
    lines.add(line);
    lines.removeIf(List::isEmpty);
    return lines;
  }

  /** With no column of numbers or dates to go by, a space after the separator suggests prose. */
  private boolean fits(List<String> line) {
    if (line.size() != types.size()) {
      return false;
    }
    boolean confirmed = false;
    for (int i = 0; i < line.size(); i++) {
      SampleValue value = SampleValue.of(line.get(i).replace("\"", ""));
      if (types.get(i) != ValueType.TEXT && value.type() == ValueType.TEXT) {
        return false;
      }
      confirmed |= value.isTyped() && value.type() == types.get(i);
    }
    return confirmed || line.stream().noneMatch(field -> field.startsWith(" "));
  }
}
