package dev.irefine.magics.run;

import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Message;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Map;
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

  /** Replays parked statements in order until the position is reached, or discards them. */
  Optional<Display> carryOut(JournalReplay timeline) {
    if (discards) {
      timeline.forget(Entry::isParked);
      return Optional.empty();
    }
    if (isHoldingBack(timeline.journal())) {
      List<Entry> later = timeline.rewind(timeline.endOfApplied() - 1);
      timeline.replay(later.subList(1, later.size()), Set.of());
    }
    while (timeline.find(Entry::isParked) >= 0 && steps(timeline) < position) {
      resumeFirst(timeline);
    }
    if (steps(timeline) > position) {
      holdBack(timeline);
    }
    return Optional.of(Message.of("Redid parked steps, up to step " + steps(timeline)).display());
  }

  /**
   * Undoes the steps beyond the position, since a statement can only be replayed whole. The undo is
   * logged under the statement's cell, so it is dropped when that cell runs again.
   */
  private void holdBack(JournalReplay timeline) {
    int place = timeline.endOfApplied();
    String cell = timeline.journal().entries().get(place - 1).cell();
    List<Entry> later = timeline.rewind(place);
    var undo = new Statement.Invocation("undo", " --to " + position + HELD_BACK, null);
    timeline.execute(undo, cell, Map.of(), later, null);
    timeline.replay(later, Set.of());
  }

  private static void resumeFirst(JournalReplay timeline) {
    int first = timeline.find(Entry::isParked);
    Entry entry = timeline.journal().entries().get(first);
    try {
      timeline.inPlaceOrLast(first, place -> resumeAt(timeline, place, first, entry));
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      throw new Refusal(
          "redo the parked steps", "one no longer fits. " + refusal.getMessage(), refusal);
    }
  }

  private static void resumeAt(JournalReplay timeline, int place, int index, Entry entry) {
    List<Entry> later = timeline.rewind(place);
    if (place == index) {
      later.remove(0);
    } else {
      timeline.drop(index);
    }
    timeline.execute(entry);
    Optional<String> failure = timeline.replay(later, Set.of(State.APPLIED));
    if (failure.isPresent()) {
      throw new Refusal("replay the cells after it", failure.get());
    }
  }

  private static int steps(JournalReplay timeline) {
    return timeline
        .workspace()
        .currentProject()
        .map(project -> project.history().position())
        .orElse(0);
  }
}
