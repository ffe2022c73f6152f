package dev.irefine.magics.editing;

import com.google.common.collect.Streams;
import dev.irefine.engine.state.Mode;
import dev.irefine.magics.commands.common.StepAppender;
import dev.irefine.magics.reference.RowName;
import dev.irefine.magics.run.Journal.Entry;
import dev.irefine.magics.run.Journal.State;
import dev.irefine.magics.transcript.Transcript;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.history.History;
import dev.irefine.workflow.history.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the later statements doing what they did, after a click has removed, moved or rewritten an
 * earlier one. Their columns follow renames. One that would make another step than planned, as when
 * it has left its facets behind, is written out in full.
 */
final class StepKeeper implements DraftReplay.Policy {
  private final Draft draft;
  private final Map<Long, Step> present;
  private final Map<Long, Step> planned;
  private final boolean dropsMisfits;
  private final List<String> dropped = new ArrayList<>();

  /**
   * Starts with nothing dropped.
   *
   * @param planned the steps as they should be afterwards; none if the result may change
   * @param dropsMisfits whether to remove a statement that fails, rather than refuse
   */
  StepKeeper(Draft draft, History present, List<Step> planned, boolean dropsMisfits) {
    this.draft = draft;
    this.present = bySeed(present.steps());
    this.planned = bySeed(planned);
    this.dropsMisfits = dropsMisfits;
  }

  /** The statements that were removed because they no longer fit. */
  List<String> dropped() {
    return dropped;
  }

  @Override
  public void reach(DraftLine line, DraftReplay replay) {
    if (line.isNew) {
      replay.apply(line);
      return;
    } else if (!line.changes || line.state() == State.APPLIED) {
      line.rewrite(StatementRenamer.rename(line.statement, line.before, replay.workspace()));
    }
    List<Step> wanted = wanted(line);
    try {
      List<Step> made = replay.apply(line);
      if (wanted.isEmpty() || isAsPlanned(line.steps(), made)) {
        return;
      }
      replay.retract();
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      if (wanted.isEmpty()) {
        dropOrRefuse(line, refusal);
        return;
      }
    }
    boolean byRecord = replay.workspace().currentProject().orElseThrow().mode() == Mode.RECORDS;
    writeOut(draft, line, wanted, byRecord);
  }

  /** Replaces a line by statements that make some steps whatever facets are open. */
  static void writeOut(Draft draft, DraftLine line, List<Step> steps, boolean inRecordsMode) {
    var sources = new ArrayList<>(Transcript.of(steps));
    if (inRecordsMode) {
      sources.add(0, "%mode rows");
      sources.add("%mode records");
    }
    List<DraftLine> written = draft.replace(line, sources);
    List<DraftLine> making =
        written.stream().filter(one -> !FacetCells.isFacetStatement(one)).toList();
    for (int i = 0; i < making.size(); i++) {
      DraftLine one = making.get(i);
      one.entry =
          Entry.unrun(one.cell, one.statement, line.before)
              .keeping(StepAppender.keeping(steps.get(i)), null);
    }
  }

  private void dropOrRefuse(DraftLine line, Refusal refusal) {
    if (!requires(line)) {
      throw refusal;
    } else if (!dropsMisfits && !FacetCells.isFacetStatement(line)) {
      throw new Refusal(
          "keep " + line.summary(),
          "it would no longer fit. " + refusal.getMessage(),
          new Dependents(List.of(line.summary())));
    }
    dropped.add(line.summary());
    draft.remove(line);
  }

  /** The planned steps of a line. None if it names a row, since it must find that row itself. */
  private List<Step> wanted(DraftLine line) {
    List<Step> steps =
        line.steps().stream().flatMap(step -> Stream.ofNullable(planned.get(step.seed()))).toList();
    return steps.size() < line.steps().size() || namesRow(line) ? List.of() : steps;
  }

  static boolean namesRow(DraftLine line) {
    return line.calls("edit") || line.has(RowName.ROW);
  }

  /** A step that the plan leaves alone may also come out as it first did, before any typed swap. */
  private boolean isAsPlanned(List<Step> first, List<Step> made) {
    return first.size() == made.size()
        && Streams.zip(
                first.stream(),
                made.stream(),
                (old, step) -> {
                  Step plan = planned.get(old.seed());
                  return isSame(step, plan)
                      || (isSame(step, old) && isSame(plan, present.get(old.seed())));
                })
            .allMatch(same -> same);
  }

  private static boolean isSame(@Nullable Step one, @Nullable Step other) {
    return one != null
        && other != null
        && one.operation().toJson().equals(other.operation().toJson());
  }

  private static Map<Long, Step> bySeed(List<Step> steps) {
    return steps.stream()
        .collect(Collectors.toMap(Step::seed, step -> step, (first, last) -> last));
  }
}
