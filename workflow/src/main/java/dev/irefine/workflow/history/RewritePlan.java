package dev.irefine.workflow.history;

import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.footprint.Conflict;
import dev.irefine.workflow.footprint.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A range of applied steps, while they are being rearranged. The plan works on column names alone.
 * No data is computed until the new grids are read, and a column whose inputs are unchanged then
 * comes from the engine's cache.
 */
final class RewritePlan {
  private final History history;
  private final int first;
  private final int last;
  private final List<PlannedStep> steps = new ArrayList<>();

  /** Takes the steps from {@code first} to {@code last}, which then have the indices from 0. */
  RewritePlan(History history, int first, int last) {
    this.history = history;
    this.first = first;
    this.last = last;
    IntStream.rangeClosed(first, last)
        .forEach(number -> steps.add(PlannedStep.of(history, number)));
  }

  int size() {
    return steps.size();
  }

  PlannedStep get(int index) {
    return steps.get(index);
  }

  /** Why the step at an index cannot swap with the next one, if it cannot. */
  Optional<Conflict> conflict(int index) {
    return Conflict.between(get(index).footprint(), get(index + 1).footprint());
  }

  /** That conflict as a sentence. */
  String explain(int index, Conflict conflict) {
    PlannedStep earlier = get(index);
    PlannedStep later = get(index + 1);
    return conflict.laterIsSubject()
        ? conflict.explain(later.longName(), earlier.shortName())
        : conflict.explain(earlier.longName(), later.shortName());
  }

  /** Swaps the step at an index with the next one, even if they conflict. */
  void swapWithNext(int index) {
    StepSwap swap = StepSwap.of(get(index), get(index + 1));
    steps.set(index, swap.first());
    steps.set(index + 1, swap.second());
  }

  /** The steps as they stand, to go back to with {@link #reset}. */
  List<PlannedStep> snapshot(int from, int to) {
    return List.copyOf(steps.subList(from, to));
  }

  void reset(int from, List<PlannedStep> snapshot) {
    IntStream.range(0, snapshot.size()).forEach(i -> steps.set(from + i, snapshot.get(i)));
  }

  /** Drops the steps from an index on, and gives their numbers. */
  List<Integer> dropFrom(int index) {
    List<Integer> dropped =
        steps.subList(index, steps.size()).stream().map(PlannedStep::number).sorted().toList();
    steps.subList(index, steps.size()).clear();
    return dropped;
  }

  /**
   * Applies the planned steps. The steps after the plan keep their old grids. So the plan must
   * either end with the same grid as before, or include the last applied step.
   *
   * @param exact whether each step must leave just the columns that were planned
   * @throws Refusal whose reason names the step that failed
   */
  History run(boolean exact) {
    var all = new ArrayList<>(history.steps().subList(0, first - 1));
    Snapshot before = history.at(first - 1);
    for (PlannedStep planned : steps) {
      Step step = apply(planned, before);
      if (exact && !step.after().columns().names().equals(planned.after())) {
        throw new Refusal(
            "rewrite",
            planned.longName() + " would leave other columns, or another order of them.");
      } else if (exact && step.followedRecords() && !planned.followedRecords()) {
        throw new Refusal(
            "rewrite", planned.longName() + " would then work across the rows of a record.");
      }
      all.add(step);
      before = step.after();
    }
    int position = history.position() - (last - all.size());
    int next = all.size() + 1;
    all.addAll(history.steps().subList(last, history.steps().size()));
    var rewritten = new History(history.origin(), all, position);
    return exact && next <= all.size() && mayRecount()
        ? rewritten.appliedAgainFrom(next)
        : rewritten;
  }

  /**
   * Whether the rewrite may have changed the judgment batch sizes stored in cells, which count
   * rows. If so, the later steps must be applied again to carry the new sizes.
   */
  private boolean mayRecount() {
    return steps.stream().anyMatch(step -> step.call().operation().countsBatches())
        && steps.stream().anyMatch(step -> step.footprint().writes().contains(Resource.ROW_SET));
  }

  private static Step apply(PlannedStep planned, Snapshot before) {
    try {
      return Step.apply(planned.call(), before);
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      throw new Refusal(
          "rewrite", planned.longName() + " would fail: " + refusal.reason(), refusal);
    }
  }
}
