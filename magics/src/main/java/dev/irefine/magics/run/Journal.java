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
 * The statements that made the workspace what it is, in the order of the notebook, so that running
 * a cell again can give what Restart and Run All would. It is immutable, like the workspace.
 */
public record Journal(List<Entry> entries, JobLog job) {
  public static final Journal EMPTY = new Journal(List.of(), JobLog.EMPTY);

  public List<Entry> applied() {
    return entries.stream().filter(entry -> entry.state == State.APPLIED).toList();
  }

  /** The statements that were in force, and wait for their cells to run or for {@code %redo}. */
  public List<Entry> parked() {
    return entries.stream().filter(Entry::isParked).toList();
  }

  public List<Step> parkedSteps(String project) {
    return parked().stream()
        .filter(entry -> entry.project.equals(project))
        .flatMap(entry -> entry.steps.stream())
        .toList();
  }

  /** Why a replay stopped, unless the project was loaded only after that. */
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

  /** Remembers where a cell stands that has nothing in force, such as one that failed. */
  public Journal holdingPlace(String cell, Workspace workspace) {
    if (entries.stream().anyMatch(entry -> cell.equals(entry.cell))) {
      return this;
    }
    var longer = new ArrayList<>(entries);
    longer.add(placeForNewCell(), Entry.place(cell, workspace));
    return new Journal(longer, job);
  }

  /** Before the statements that a load parked last, since Run All is on its way to those. */
  int placeForNewCell() {
    int place = entries.size();
    while (place > 0 && entries.get(place - 1).state == State.WAITING) {
      place--;
    }
    return place;
  }

  /** Some statements in words: their steps if they made any. */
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
   * @param before the workspace at its place, whether or not it is in force
   * @param kept what a replay should use again, such as the grid that it loaded or a step's seed
   * @param project the project that was current after it
   * @param failure why the replay stopped, if it is broken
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

  /** Whether a statement is in force. */
  public enum State {
    APPLIED,
    /** Parked because a {@code %load} before it ran again. */
    WAITING,
    /** Parked because it, or a statement before it, failed in a replay. */
    BROKEN,
    /** No statement: only the place of a cell that failed, or that has been emptied. */
    PLACE
  }
}
