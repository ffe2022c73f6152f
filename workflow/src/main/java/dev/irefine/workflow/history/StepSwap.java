package dev.irefine.workflow.history;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Two neighbouring steps after changing places, rewritten to end with the same columns.
 *
 * @param first the step that was the later of the two
 */
record StepSwap(PlannedStep first, PlannedStep second) {

  /** Swaps two steps. Checking for a {@code Conflict} is up to the caller. */
  static StepSwap of(PlannedStep earlier, PlannedStep later) {
    Map<String, String> backward = new HashMap<>();
    earlier.footprint().renames().forEach((from, to) -> backward.put(to, from));
    List<String> middle = middle(earlier, later, backward);
    return new StepSwap(
        later.between(earlier.before(), middle, backward),
        earlier.between(middle, later.after(), later.footprint().renames()));
  }

  /**
   * The columns between the two steps after the swap. Each column that {@code later} adds or moves
   * goes after the nearest one that precedes it in the end, so {@code earlier} has only its own
   * columns left to place.
   */
  private static List<String> middle(
      PlannedStep earlier, PlannedStep later, Map<String, String> backward) {
    Map<String, String> forward = later.footprint().renames();
    List<String> end = translate(later.after(), backward);
    Set<String> seen = new HashSet<>(translate(translate(later.before(), forward), backward));
    Set<String> moved = new HashSet<>(translate(later.footprint().moves(), backward));
    List<String> start = translate(earlier.before(), forward);

    var middle = new ArrayList<>(start);
    middle.removeIf(name -> moved.contains(name) || (seen.contains(name) && !end.contains(name)));
    Set<String> unanchored = unanchored(earlier, forward);
    int next = 0;
    for (String name : end) {
      if (!seen.contains(name) || (moved.contains(name) && start.contains(name))) {
        middle.add(next++, name);
      } else if (middle.contains(name) && !unanchored.contains(name)) {
        next = middle.indexOf(name) + 1;
      }
    }
    return middle;
  }

  /**
   * The columns that a step will move, which therefore cannot anchor another column's position.
   * Empty if the step moves every column, since no anchor would be left.
   */
  private static Set<String> unanchored(PlannedStep step, Map<String, String> names) {
    Set<String> moves = step.footprint().moves();
    return moves.containsAll(step.after()) ? Set.of() : new HashSet<>(translate(moves, names));
  }

  private static List<String> translate(Collection<String> columns, Map<String, String> names) {
    return columns.stream().map(name -> names.getOrDefault(name, name)).toList();
  }
}
