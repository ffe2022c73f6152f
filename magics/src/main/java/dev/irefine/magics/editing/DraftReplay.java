package dev.irefine.magics.editing;

import com.google.common.collect.Iterables;
import dev.irefine.magics.run.Displays;
import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.run.JournalReplay;
import dev.irefine.magics.run.SessionState;
import dev.irefine.magics.view.Display;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.history.Step;
import dev.irefine.workflow.project.Workspace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Replays a draft from its first difference to the journal. Numbers of steps and rows follow what
 * they stood for, and the draft is corrected to match.
 */
final class DraftReplay {
  static final Policy AS_WRITTEN = (line, replay) -> replay.apply(line);

  private final Draft draft;
  private final JournalReplay replay;
  private final Set<State> resumed;
  private final Map<String, List<Display>> outputs = new LinkedHashMap<>();

  /**
   * Starts from a session's state.
   *
   * @param resumed the kinds of parked statement to try again
   */
  DraftReplay(Draft draft, JournalReplay replay, Set<State> resumed) {
    this.draft = draft;
    this.replay = replay;
    this.resumed = resumed;
  }

  /** Decides how each statement is applied, and what a failure leads to. */
  interface Policy {
    /** Applies a line by {@link #apply}, or else replaces or removes it. */
    void reach(DraftLine line, DraftReplay replay);

    /** Whether the failure of a line refuses the whole edit, rather than parking it. */
    default boolean requires(DraftLine line) {
      return line.isNew || line.state() == State.APPLIED;
    }
  }

  /** Replays as far as it can, parks the rest, and returns the line at which it stopped. */
  Optional<DraftLine> run(Policy policy) {
    List<DraftLine> changes = draft.changes();
    int same = replay.rewindToDifference(changes.stream().map(DraftLine::pair).toList());
    var done =
        new HashSet<>(
            draft
                .lines()
                .subList(0, same == 0 ? 0 : draft.lines().indexOf(changes.get(same - 1)) + 1));
    for (int index = done.size(); index < draft.lines().size(); ) {
      DraftLine line = draft.lines().get(index);
      if (!done.add(line)) {
        index++;
      } else if (line.changes
          && !line.isNew
          && line.state() != State.APPLIED
          && !resumed.contains(line.state())) {
        return Optional.of(parkFrom(line, line.entry == null ? "" : line.entry.failure()));
      } else {
        try {
          policy.reach(line, this);
        } catch (Refusal refusal) {
          refusal.rethrowIfSystemFailure();
          if (policy.requires(line)) {
            throw refusal;
          }
          return Optional.of(parkFrom(line, String.valueOf(refusal.getMessage())));
        }
      }
    }
    return Optional.empty();
  }

  /** Applies a line, and returns the steps that it made. A read-only line is not run. */
  List<Step> apply(DraftLine line) {
    if (!line.changes) {
      return List.of();
    }
    Entry entry = line.pair().inItsCell(replay.workspace());
    line.rewrite(replay.renumbered(entry));
    entry = entry.of(line.cell, line.statement).keeping(entry.kept(), null);
    if (line.isNew && !FacetCells.isFacetStatement(line)) {
      var displays = new Displays();
      replay.execute(entry, List.of(), displays);
      outputs.computeIfAbsent(line.cell, cell -> new ArrayList<>()).addAll(displays.all());
    } else {
      replay.replay(entry);
    }
    return Iterables.getLast(replay.journal().entries()).steps();
  }

  /** Takes back the line that was applied last. */
  void retract() {
    replay.rewind(replay.journal().entries().size() - 1);
  }

  Workspace workspace() {
    return replay.workspace();
  }

  SessionState state() {
    return new SessionState(replay.workspace(), replay.journal(), draft.cells());
  }

  /** What the new lines displayed, by cell. */
  Map<String, List<Display>> outputs() {
    return outputs;
  }

  private DraftLine parkFrom(DraftLine first, String failure) {
    List<DraftLine> changes = draft.changes();
    for (DraftLine line : changes.subList(changes.indexOf(first), changes.size())) {
      if (line.entry != null) {
        replay.park(line.pair().inItsCell(replay.workspace()), failure);
      }
    }
    return first;
  }
}
