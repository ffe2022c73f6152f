package dev.irefine.magics.editing;

import com.google.common.collect.Iterables;
import dev.irefine.magics.run.Interpreter;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.MagicText;
import dev.irefine.workflow.footprint.Footprint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a click's statements go: after all that has been applied to their project, and after its
 * copies and the exports that have run, which Run All must make again as they were. They go above a
 * later step of another project that reads this one, so that a lookup or a summary sees a
 * correction.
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
      boolean isOwn = project.equals(line.after.current());
      boolean derives = !isOwn && startsFrom(line, project);
      boolean isCopy =
          derives && (line.steps().isEmpty() || interpreter.usesSelection(line.statement));
      if (!isOwn && !isCopy) {
        if (derives || reads(line, project)) {
          readersBelow.add(line);
        }
      } else if (!isOwn || readersBelow.isEmpty() || !line.changes || hasChanged(line, project)) {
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

  /**
   * Inserts {@code %use} cells around this place, if another project is current there. It switches
   * back only for the sake of later cells.
   *
   * @return the lines added, of which the first goes before the click's statements
   */
  List<DraftLine> switchTo(String project, Draft draft) {
    String current = anchor == null ? null : anchor.after.current();
    if (project.isEmpty() || current == null || project.equals(current)) {
      return List.of();
    }
    int index = index(draft);
    boolean isLast = draft.lines().stream().skip(index).allMatch(line -> line.code.isBlank());
    var added = new ArrayList<DraftLine>();
    for (String name : isLast ? List.of(project) : List.of(project, current)) {
      added.addAll(
          draft.insert(
              index + added.size(),
              Draft.newCell(),
              List.of(new MagicText("use", name).toString())));
    }
    return added;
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

  /**
   * Whether a line starts a project from the current one, as {@code %copy} and {@code %group --as}
   * do.
   */
  private static boolean startsFrom(DraftLine line, String project) {
    String started = line.after.current();
    return project.equals(line.before.current())
        && started != null
        && hasChanged(line, started)
        && !line.calls("load", "open");
  }

  private static boolean reads(DraftLine line, String project) {
    return line.steps().stream()
        .flatMap(step -> step.footprint().projects().stream())
        .anyMatch(name -> name.equals(project) || name.equals(Footprint.ANY_PROJECT));
  }
}
