package dev.irefine.workflow.history;

import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.footprint.Conflict;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.StepKind;
import java.util.List;
import java.util.Optional;

/**
 * A history with a past step taken out. The step is swapped to the end, which rewrites the names
 * and positions in the later ones, and then dropped.
 *
 * @param removed the numbers that the dropped steps had
 */
public record StepRemoval(History history, List<Integer> removed) {

  /** The numbers of the steps that a cascade would take out with a step. This reads no data. */
  public static List<Integer> dependents(History history, int number) {
    var plan = new RewritePlan(history, number, history.position());
    List<Integer> removed = dropFirst(plan, ConflictPolicy.CASCADE, "");
    return removed.subList(1, removed.size());
  }

  public static StepRemoval of(History history, int number, ConflictPolicy policy) {
    String action = "undo step " + number;
    var plan = new RewritePlan(history, number, history.position());
    List<Integer> removed = dropFirst(plan, policy, action);
    try {
      return new StepRemoval(plan.run(policy != ConflictPolicy.FORCE).withoutUndone(), removed);
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      String other =
          policy == ConflictPolicy.FORCE
              ? "--cascade takes out the steps that depend on it too."
              : "--force takes it out anyway, and shows what that changes.";
      throw new Refusal(action, refusal.reason() + "\n" + other, refusal);
    }
  }

  /** Takes the first step out of a plan, and returns the numbers of all that went. */
  private static List<Integer> dropFirst(RewritePlan plan, ConflictPolicy policy, String action) {
    // The steps to drop are kept together, from this index up to but not including `next`.
    int firstDropped = 0;
    for (int next = 1; next < plan.size(); next++) {
      if (policy == ConflictPolicy.REFUSE) {
        requireNoConflict(plan, firstDropped, action);
      }
      if (moveAhead(plan, firstDropped, next, policy)) {
        firstDropped++;
      }
    }
    return plan.dropFrom(firstDropped);
  }

  /**
   * Moves the step at {@code next} ahead of the steps to drop. Returns false, and moves nothing, if
   * a cascade must drop that step too.
   */
  private static boolean moveAhead(
      RewritePlan plan, int firstDropped, int next, ConflictPolicy policy) {
    List<PlannedStep> before = plan.snapshot(firstDropped, next + 1);
    for (int index = next - 1; index >= firstDropped; index--) {
      if (policy == ConflictPolicy.CASCADE
          && obstacle(plan, index).filter(Conflict::isDependence).isPresent()) {
        plan.reset(firstDropped, before);
        return false;
      }
      plan.swapWithNext(index);
    }
    return true;
  }

  private static void requireNoConflict(RewritePlan plan, int index, String action) {
    Optional<Conflict> conflict = obstacle(plan, index);
    if (conflict.isPresent()) {
      String remedy =
          conflict.get().isDependence()
              ? "--cascade takes out the steps that depend on it too. --force keeps them, and shows what that changes."
              : "That step does not use its result, so --force can take it out, and shows what changes.";
      throw new Refusal(action, plan.explain(index, conflict.get()) + ".\n" + remedy);
    }
  }

  /**
   * The conflict that prevents an undo, if any. An undo need not keep the final grid, so a
   * transform may pass an opaque step that does not use the transformed column.
   */
  private static Optional<Conflict> obstacle(RewritePlan plan, int index) {
    Footprint undone = plan.get(index).footprint();
    Footprint later = plan.get(index + 1).footprint();
    if (undone.kind() == StepKind.TRANSFORM && later.listsAllReads()) {
      return Conflict.dependence(undone, later);
    }
    return plan.conflict(index);
  }
}
