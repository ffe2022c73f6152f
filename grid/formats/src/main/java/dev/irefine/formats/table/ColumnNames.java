package dev.irefine.formats.table;

import dev.irefine.model.text.Whitespace;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;

/** Names columns as OpenRefine does, since recipes rely on it. */
public final class ColumnNames {
  private ColumnNames() {}

  /** Distinct names for this many columns, which is no fewer than the header has. */
  public static List<String> of(List<String> header, int width) {
    var names = new LinkedHashSet<String>();
    var lastSuffix = new HashMap<String, Integer>();
    for (String field : header) {
      String trimmed = Whitespace.trim(field);
      String stem = trimmed.isEmpty() ? "Column" : trimmed;
      String name = stem;
      while (!names.add(name)) {
        name = stem + lastSuffix.merge(stem, 2, (last, first) -> last + 1);
      }
    }
    for (int number = header.size() + 1; names.size() < width; number++) {
      names.add("Column " + number);
    }
    return List.copyOf(names);
  }
}
