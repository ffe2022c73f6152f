package dev.irefine.magics.editing;

import com.google.common.collect.Iterables;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.workflow.footprint.Footprint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a click's statements go: after all that has been applied to their project, and after its
 * exports that have run, which Run All must write again as they were. They go above a later step of
 * another project that reads this one, so that a lookup sees a correction.
 *
 * @param anchor the line to follow, or null to go first
 * @param readersAbove the steps of other projects that have read this one above that line
 */
record Placement(@Nullable DraftLine anchor, List<DraftLine> readersAbove) {

  static Placement in(String project, Draft draft, Interpreter interpreter) {
    DraftLine anchor = null;
    var readersAbove = new ArrayList<DraftLine>();
    var readersBelow = new ArrayList<DraftLine>();
    for (DraftLine line : reached(draft, interpreter)) {
      if (!project.equals(line.after.current())) {
        if (reads(line, project)) {
          readersBelow.add(line);
        }
      } else if (readersBelow.isEmpty() || !line.changes || hasChanged(line, project)) {
        anchor = line;
        readersAbove.addAll(readersBelow);
        readersBelow.clear();
      }
    }
    return new Placement(anchor, readersAbove);
  }

  /** After everything that has run, for a statement that loads a project or reads another. */
  static Placement last(Draft draft, Interpreter interpreter) {
    return new Placement(Iterables.getLast(reached(draft, interpreter), null), List.of());
  }

  int index(Draft draft) {
    return anchor == null ? 0 : draft.indexAfter(anchor);
  }

  List<String> warnings() {
    return readersAbove.stream()
        .map(
            line ->
                line.summary()
                    + " stands above this step, and does not see it. To change that, move its cell down.")
        .toList();
  }

  private static List<DraftLine> reached(Draft draft, Interpreter interpreter) {
    return draft.lines().stream()
        .takeWhile(line -> !line.changes || line.state() == State.APPLIED)
        .filter(line -> line.changes || (line.hasRun && interpreter.runsAtItsCell(line.statement)))
        .toList();
  }

  @SuppressWarnings(
      "ReferenceEquality") // A statement that leaves a project alone keeps the object.
  private static boolean hasChanged(DraftLine line, String project) {
    return line.before.projects().get(project) != line.after.projects().get(project);
  }

  private static boolean reads(DraftLine line, String project) {
    return line.steps().stream()
        .flatMap(step -> step.footprint().projects().stream())
        .anyMatch(name -> name.equals(project) || name.equals(Footprint.ANY_PROJECT));
  }
}
