package dev.irefine.workflow.history;

import dev.irefine.grid.state.GridState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A grid between two steps.
 *
 * @param wires the identity of each of its columns
 */
public record Stage(GridState grid, List<Wire> wires) {
  static Stage loaded(GridState grid) {
    return new Stage(
        grid, IntStream.range(0, grid.columns().size()).mapToObj(i -> new Wire(0, i)).toList());
  }

  public Optional<Wire> wireOf(String column) {
    int index = grid.names().indexOf(column);
    return index < 0 ? Optional.empty() : Optional.of(wires.get(index));
  }

  public Optional<String> nameOf(Wire wire) {
    int index = wires.indexOf(wire);
    return index < 0 ? Optional.empty() : Optional.of(grid.columns().get(index).name());
  }

  /** A column keeps its wire by its name or through a rename; any other starts a new one. */
  Stage followedBy(GridState next, Map<String, String> renames, long origin) {
    var kept = new HashMap<String, Wire>();
    List<String> names = grid.names();
    for (int i = 0; i < names.size(); i++) {
      kept.put(renames.getOrDefault(names.get(i), names.get(i)), wires.get(i));
    }
    var following = new ArrayList<Wire>();
    int added = 0;
    for (String name : next.names()) {
      following.add(kept.containsKey(name) ? kept.get(name) : new Wire(origin, added++));
    }
    return new Stage(next, following);
  }
}
