package dev.irefine.magics.view.history;

import dev.irefine.workflow.history.ColumnId;
import dev.irefine.workflow.history.StepSummary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A run of steps that is drawn under one row of names. In a wide table each section draws only the
 * columns that its steps touch, so the picture stays narrow however many there are.
 *
 * @param folded how many columns at its start are not drawn
 */
record GraphSection(List<StepSummary> steps, Set<ColumnId> ids, long folded) {
  /** About a screenful, so that the names are never far away. */
  private static final int MAX_STEPS = 16;

  private static final int MAX_LANES = 18;

  static List<GraphSection> of(HistoryGraph drawing) {
    boolean folds =
        drawing.focused()
            || drawing.steps().stream()
                .anyMatch(
                    step ->
                        Math.max(step.before().names().size(), step.after().names().size())
                            > MAX_LANES);
    int count = (drawing.steps().size() + MAX_STEPS - 1) / MAX_STEPS;
    var sections = new ArrayList<GraphSection>();
    for (int i = 0; i < count; i++) {
      List<StepSummary> steps =
          drawing
              .steps()
              .subList(
                  i * drawing.steps().size() / count, (i + 1) * drawing.steps().size() / count);
      var ids = new HashSet<ColumnId>();
      for (StepSummary step : steps) {
        // Limit the lanes for a step that touches dozens of columns, such as a reorder.
        Lanes.touchedBy(step).stream().limit(MAX_LANES).forEach(ids::add);
        if (!folds) {
          ids.addAll(step.before().ids());
          ids.addAll(step.after().ids());
        }
      }
      sections.add(
          new GraphSection(
              steps,
              ids,
              steps.get(0).before().ids().stream().filter(id -> !ids.contains(id)).count()));
    }
    return sections;
  }

  /** The most lanes that it has at once. */
  int width() {
    return steps.stream()
        .flatMap(step -> Stream.of(step.before(), step.after()))
        .mapToInt(columns -> Lanes.of(columns, ids).ids().size())
        .max()
        .orElse(0);
  }
}
