package dev.irefine.magics.run;

import dev.irefine.magics.reference.Referents;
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

  public static List<Statement> statements(List<Entry> entries) {
    return entries.stream().map(Entry::statement).toList();
  }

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
   * A statement that may change the workspace.
   *
   * @param cell null if the front end gave no id
   * @param before the workspace just before it, whether or not it is applied
   * @param kept the values that a replay reuses, such as the loaded grid or a step's seed
   * @param referents what its numbers of steps and rows stood for, if it has any
   * @param project the project that was current after it
   * @param isReplayed false if it left the workspace as it was, as most Java cells do
   * @param failure why the replay stopped, if the state is {@code BROKEN}
   */
  public record Entry(
      @Nullable String cell,
      Statement statement,
      Workspace before,
      Map<Object, Object> kept,
      @Nullable Referents referents,
      String project,
      List<Step> steps,
      boolean isReplayed,
      State state,
      String failure) {

    public static Entry unrun(@Nullable String cell, Statement statement, Workspace before) {
      return new Entry(
          cell, statement, before, Map.of(), null, "", List.of(), true, State.UNRUN, "");
    }

    /** Marks the position of a cell that failed or was emptied. */
    static Entry place(String cell, Workspace before) {
      return unrun(cell, new Statement.BareExpression(""), before);
    }

    public boolean isParked() {
      return state == State.WAITING || state == State.BROKEN;
    }

    @SuppressWarnings("ReferenceEquality") // Equality would compare whole workspaces.
    public boolean isSameAs(@Nullable Entry other) {
      return this == other;
    }

    /** This entry for a statement that has moved to another cell, or has been rewritten. */
    public Entry of(@Nullable String otherCell, Statement other) {
      return new Entry(
          otherCell, other, before, kept, referents, project, steps, isReplayed, state, failure);
    }

    public Entry keeping(Map<Object, Object> values, @Nullable Referents others) {
      return new Entry(
          cell, statement, before, values, others, project, steps, isReplayed, state, failure);
    }

    Entry withoutReplay() {
      return new Entry(
          cell, statement, before, kept, referents, project, steps, false, state, failure);
    }

    Entry in(State other, Workspace workspace, String why) {
      return new Entry(
          cell, statement, workspace, kept, referents, project, steps, isReplayed, other, why);
    }
  }

  /** Whether a statement is applied, and if not, why. */
  public enum State {
    APPLIED,
    /** Parked because a {@code %load} before it ran again. */
    WAITING,
    /** Parked because it, or a statement before it, failed in a replay. */
    BROKEN,
    /** It has not run in this kernel. The entry only holds its position and its referents. */
    UNRUN
  }
}
