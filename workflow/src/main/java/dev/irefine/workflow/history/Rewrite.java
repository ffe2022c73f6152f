package dev.irefine.workflow.history;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.workflow.footprint.Conflict;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reorders the applied steps of a history by crossing neighbours. No data is computed until the new
 * grids are read, and then the memo finds every column whose inputs are the same.
 */
public final class Rewrite {
  private final History history;
  private final String action;
  private final String remedy;
  private final int first;
  private final List<Planned> plan = new ArrayList<>();

  private Rewrite(History history, int first, int last, String action, String remedy) {
    this.history = history;
    this.action = action;
    this.remedy = remedy;
    this.first = first;
    IntStream.rangeClosed(first, last).forEach(number -> plan.add(Planned.of(history, number)));
  }

  /** Exchanges two applied steps, leaving those between them in place. The result is the same. */
  public static History swap(History history, int one, int other) {
    String action = "swap steps " + one + " and " + other;
    int first = Math.min(one, other);
    String remedy =
        "The result could change. To try the other order, %undo --to "
            + (first - 1)
            + " and run the steps again.";
    var rewrite = new Rewrite(history, first, Math.max(one, other), action, remedy);
    int last = rewrite.plan.size() - 1;
    for (int index = 0; index < last; index++) {
      rewrite.cross(index);
    }
    for (int index = last - 2; index >= 0; index--) {
      rewrite.cross(index);
    }
    return rewrite.run(0);
  }

  /** Takes out one applied step and keeps the later ones, by swapping it to the end. */
  public static History undo(History history, int number) {
    String remedy =
        "Undo that step first, or go back before both with %undo --to " + (number - 1) + ".";
    var rewrite = new Rewrite(history, number, history.position(), "undo step " + number, remedy);
    int last = rewrite.plan.size() - 1;
    for (int index = 0; index < last; index++) {
      if (passesUnder(
          rewrite.plan.get(index).footprint(), rewrite.plan.get(index + 1).footprint())) {
        rewrite.exchange(index);
      } else {
        rewrite.cross(index);
      }
    }
    rewrite.plan.remove(last);
    return rewrite.run(1);
  }

  /** An undo need not keep the result, so a transform may pass an opaque step that ignores it. */
  private static boolean passesUnder(Footprint undone, Footprint later) {
    return undone.kind() == Kind.TRANSFORM
        && later.listsAllReads()
        && later.readsFrom(undone).isEmpty();
  }

  private void cross(int index) {
    Planned earlier = plan.get(index);
    Planned later = plan.get(index + 1);
    Optional<Conflict> conflict = Conflict.between(earlier.footprint(), later.footprint());
    if (conflict.isPresent()) {
      String why =
          conflict.get().laterIsSubject()
              ? conflict.get().explain(later.longName(), earlier.shortName())
              : conflict.get().explain(earlier.longName(), later.shortName());
      throw new Refusal(action, why + ".\n" + remedy);
    }
    exchange(index);
  }

  private void exchange(int index) {
    Crossing crossing = Crossing.of(plan.get(index), plan.get(index + 1));
    plan.set(index, crossing.first());
    plan.set(index + 1, crossing.second());
  }

  /** Applies the plan. Later steps keep their grids, since these end with an equal one. */
  private History run(int dropped) {
    var steps = new ArrayList<>(history.steps().subList(0, first - 1));
    Stage stage = history.at(first - 1);
    for (Planned planned : plan) {
      Step step = apply(planned, stage);
      steps.add(step);
      stage = step.after();
    }
    steps.addAll(history.steps().subList(steps.size() + dropped, history.steps().size()));
    return new History(history.origin(), steps, history.position() - dropped);
  }

  private Step apply(Planned planned, Stage stage) {
    Step step;
    try {
      step = Step.apply(planned.action(), stage);
    } catch (Refusal refusal) {
      throw new Refusal(action, planned.longName() + " would fail: " + refusal.reason(), refusal);
    }
    if (!step.after().grid().names().equals(planned.after())) {
      throw new Refusal(
          action,
          planned.longName() + " would leave other columns, or another order of them.\n" + remedy);
    }
    return step;
  }
}
