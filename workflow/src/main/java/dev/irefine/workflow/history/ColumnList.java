package dev.irefine.workflow.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The columns between two steps: their names in order, and the id of each. */
public record ColumnList(List<String> names, List<ColumnId> ids) {
  /** Columns that no step made. */
  public static ColumnList initial(List<String> names) {
    return new ColumnList(
        names, IntStream.range(0, names.size()).mapToObj(i -> new ColumnId(0, i)).toList());
  }

  public Optional<ColumnId> idOf(String column) {
    int index = names.indexOf(column);
    return index < 0 ? Optional.empty() : Optional.of(ids.get(index));
  }

  public Optional<String> nameOf(ColumnId id) {
    int index = ids.indexOf(id);
    return index < 0 ? Optional.empty() : Optional.of(names.get(index));
  }

  /**
   * The columns after a step. A column keeps its id if it has the same name or was renamed. Any
   * other column gets a new id with the given origin.
   */
  public ColumnList followedBy(List<String> next, Map<String, String> renames, long origin) {
    if (next.equals(names)) {
      return this;
    }
    var kept = new HashMap<String, ColumnId>();
    for (int i = 0; i < names.size(); i++) {
      kept.put(renames.getOrDefault(names.get(i), names.get(i)), ids.get(i));
    }
    var following = new ArrayList<ColumnId>();
    int added = 0;
    for (String name : next) {
      following.add(kept.containsKey(name) ? kept.get(name) : new ColumnId(origin, added++));
    }
    return new ColumnList(next, following);
  }
}
