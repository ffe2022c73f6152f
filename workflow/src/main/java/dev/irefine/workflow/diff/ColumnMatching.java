package dev.irefine.workflow.diff;

import dev.irefine.engine.state.Column;
import dev.irefine.engine.state.GridState;
import dev.irefine.workflow.history.ColumnList;
import dev.irefine.workflow.operation.projects.JoinKeys;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which columns of an earlier table are which columns of a later one.
 *
 * @param earlierNames for each column that both have, its earlier name by its later one, in the
 *     later order
 */
public record ColumnMatching(
    List<String> earlier, List<String> later, Map<String, String> earlierNames) {
  /** Within one project, where a column keeps its id when it is renamed. */
  static ColumnMatching byId(ColumnList before, ColumnList after) {
    var names = new LinkedHashMap<String, String>();
    for (int i = 0; i < after.names().size(); i++) {
      String name = after.names().get(i);
      before.nameOf(after.ids().get(i)).ifPresent(old -> names.put(name, old));
    }
    return new ColumnMatching(before.names(), after.names(), names);
  }

  /** Between two projects, where only the keys may have different names. */
  static ColumnMatching byName(List<String> earlier, List<String> later, JoinKeys keys) {
    var names = new LinkedHashMap<String, String>();
    for (String name : later) {
      if (keys.mine().contains(name)) {
        names.put(name, keys.theirs().get(keys.mine().indexOf(name)));
      } else if (earlier.contains(name) && !keys.theirs().contains(name)) {
        names.put(name, name);
      }
    }
    return new ColumnMatching(earlier, later, names);
  }

  public List<String> added() {
    return later.stream().filter(name -> !earlierNames.containsKey(name)).toList();
  }

  public List<String> removed() {
    Set<String> kept = Set.copyOf(earlierNames.values());
    return earlier.stream().filter(name -> !kept.contains(name)).toList();
  }

  /** The earlier name of each renamed column, by its later one. */
  public Map<String, String> renamed() {
    var renamed = new LinkedHashMap<>(earlierNames);
    renamed.entrySet().removeIf(name -> name.getKey().equals(name.getValue()));
    return renamed;
  }

  public boolean isReordered() {
    Set<String> kept = Set.copyOf(earlierNames.values());
    return !List.copyOf(earlierNames.values())
        .equals(earlier.stream().filter(kept::contains).toList());
  }

  /** The earlier grid with only the columns that both have, under their later names. */
  GridState shared(GridState earlierGrid) {
    return earlierGrid.withColumns(
        earlierNames.entrySet().stream()
            .map(name -> new Column(name.getKey(), earlierGrid.cells(name.getValue())))
            .toList());
  }
}
