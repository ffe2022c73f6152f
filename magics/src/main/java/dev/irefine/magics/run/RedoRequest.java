package dev.irefine.magics.run;

import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A request from {@code %redo} to resume or discard the parked statements.
 *
 * @param position how many steps should then be applied; {@code Integer.MAX_VALUE} for all
 */
public record RedoRequest(int position, boolean discards) {
  public static final RedoRequest ALL = new RedoRequest(Integer.MAX_VALUE, false);
  public static final RedoRequest DISCARD = new RedoRequest(0, true);

  /** The comment that marks the {@code %undo} logged by {@link #holdBack}. */
  private static final String HELD_BACK = " # the rest wait for %redo";

  /** Whether an earlier redo stopped partway through a statement that makes several steps. */
  public static boolean isHoldingBack(Journal journal) {
    List<Entry> applied = journal.applied();
    return !applied.isEmpty()
        && applied.get(applied.size() - 1).statement().firstLine().endsWith(HELD_BACK);
  }

  /**
   * Replays parked statements in order until the position is reached, or discards them.
   *
   * @param redo the {@code %redo} itself
   */
  Optional<Display> applyTo(JournalReplay replay, Entry redo) {
    Optional<Display> result = Optional.empty();
    if (discards) {
      replay.forget(Entry::isParked);
    } else {
      result = Optional.of(resume(replay));
    }
    // Only these two forms also succeed in a new kernel, which has nothing parked.
    if (discards || equals(ALL)) {
      replay.countAsRun(redo);
    }
    return result;
  }

  private Display resume(JournalReplay replay) {
    if (isHoldingBack(replay.journal())) {
      List<Entry> later = replay.rewind(replay.endOfApplied() - 1);
      replay.replay(later.subList(1, later.size()), Set.of());
    }
    while (replay.find(Entry::isParked) >= 0 && steps(replay) < position) {
      resumeFirst(replay);
    }
    if (steps(replay) > position) {
      holdBack(replay);
    }
    return Message.of("Redid parked steps, up to step " + steps(replay)).display();
  }

  /**
   * Undoes the steps beyond the position, since a statement can only be replayed whole. The undo is
   * logged under the statement's cell, so it is dropped when that cell runs again.
   */
  private void holdBack(JournalReplay replay) {
    int place = replay.endOfApplied();
    String cell = replay.journal().entries().get(place - 1).cell();
    List<Entry> later = replay.rewind(place);
    var undo = new Statement.Invocation("undo", " --to " + position + HELD_BACK, null);
    replay.execute(Entry.unrun(cell, undo, replay.workspace()), later, null);
    replay.replay(later, Set.of());
  }

  private static void resumeFirst(JournalReplay replay) {
    int first = replay.find(Entry::isParked);
    Entry entry = replay.journal().entries().get(first);
    try {
      replay.inPlaceOrLast(first, place -> resumeAt(replay, place, first, entry));
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      throw new Refusal(
          "redo the parked steps", "one no longer fits. " + refusal.getMessage(), refusal);
    }
  }

  private static void resumeAt(JournalReplay replay, int place, int index, Entry entry) {
    List<Entry> later = replay.rewind(place);
    if (place == index) {
      later.remove(0);
    } else {
      replay.drop(index);
    }
    replay.replay(entry);
    Optional<String> failure = replay.replay(later, Set.of(State.APPLIED));
    if (failure.isPresent()) {
      throw new Refusal("replay the cells after it", failure.get());
    }
  }

  private static int steps(JournalReplay replay) {
    return replay
        .workspace()
        .currentProject()
        .map(project -> project.history().position())
        .orElse(0);
  }
}
