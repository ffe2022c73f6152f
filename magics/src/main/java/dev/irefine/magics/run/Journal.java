package dev.irefine.magics.run;

import dev.irefine.magics.syntax.Statement;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The statements that built the workspace, in notebook order. Replaying them lets a cell that is
 * run again give the same result as Restart and Run All. Immutable, like the workspace.
 */
public record Journal(List<Entry> entries, BatchLog job) {
  public static final Journal EMPTY = new Journal(List.of(), BatchLog.EMPTY);

  public List<Entry> applied() {
    return entries.stream().filter(entry -> entry.state == State.APPLIED).toList();
  }

  /**
   * The statements that were once applied, and are set aside until their cells run or {@code
   * %redo}.
   */
  public List<Entry> parked() {
    return entries.stream().filter(Entry::isParked).toList();
  }

  public List<Step> parkedSteps(String project) {
    return parked().stream()
        .filter(entry -> entry.project.equals(project))
        .flatMap(entry -> entry.steps.stream())
        .toList();
  }

  /** Why a replay failed, unless the project was loaded after the point of failure. */
  public Optional<String> failure(String project) {
    return entries.stream()
        .filter(
            entry ->
                entry.state == State.BROKEN
                    && (entry.before.projects().containsKey(project)
                        || entry.project.equals(project)))
        .map(Entry::failure)
        .findFirst();
  }

  /** Records the position of a cell that has no applied statement, such as one that failed. */
  public Journal holdingPlace(String cell, Workspace workspace) {
    if (entries.stream().anyMatch(entry -> cell.equals(entry.cell))) {
      return this;
    }
    var longer = new ArrayList<>(entries);
    longer.add(placeForNewCell(), Entry.place(cell, workspace));
    return new Journal(longer, job);
  }

  /**
   * The index for a new cell: before any statements parked by a load, which Run All will reach
   * next.
   */
  int placeForNewCell() {
    int place = entries.size();
    while (place > 0 && entries.get(place - 1).state == State.WAITING) {
      place--;
    }
    return place;
  }

  /** Counts parked entries for a message: as steps if they made any, or else as commands. */
  public static String describe(List<Entry> some) {
    long steps = some.stream().mapToLong(entry -> entry.steps.size()).sum();
    return steps == 0
        ? Words.count(some.size(), "parked command")
        : Words.count(steps, "parked step");
  }

  /**
   * A statement that changed the workspace.
   *
   * @param cell null if the front end gave no id
   * @param before the workspace just before it, whether or not it is applied
   * @param kept the values that a replay reuses, such as the loaded grid or a step's seed
   * @param project the project that was current after it
   * @param failure why the replay stopped, if the state is {@code BROKEN}
   */
  public record Entry(
      @Nullable String cell,
      Statement statement,
      Workspace before,
      Map<Object, Object> kept,
      String project,
      List<Step> steps,
      State state,
      String failure) {

    static Entry place(String cell, Workspace before) {
      return new Entry(
          cell, new Statement.BareExpression(""), before, Map.of(), "", List.of(), State.PLACE, "");
    }

    boolean isParked() {
      return state == State.WAITING || state == State.BROKEN;
    }

    Entry in(State other, Workspace workspace, String why) {
      return new Entry(cell, statement, workspace, kept, project, steps, other, why);
    }
  }

  /** Whether a statement is applied, and if not, why. */
  public enum State {
    APPLIED,
    /** Parked because a {@code %load} before it ran again. */
    WAITING,
    /** Parked because it, or a statement before it, failed in a replay. */
    BROKEN,
    /** Not a statement: it marks the position of a cell that failed or was emptied. */
    PLACE
  }
}
