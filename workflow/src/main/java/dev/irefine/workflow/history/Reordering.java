package dev.irefine.workflow.history;

import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.footprint.Conflict;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Changes the order of applied steps by swapping neighbours, one pair at a time.
 *
 * <p>Unless the change is forced, the final grid stays the same.
 */
public final class Reordering {
  private final String action;
  private final boolean forced;
  private final int first;
  private final RewritePlan plan;

  private Reordering(History history, String action, int one, int other, ConflictPolicy policy) {
    this.action = action;
    this.forced = policy == ConflictPolicy.FORCE;
    this.first = Math.min(one, other);
    this.plan = new RewritePlan(history, first, forced ? history.position() : Math.max(one, other));
  }

  /** Exchanges two steps, and leaves those between them in place. */
  public static History swap(History history, int one, int other, ConflictPolicy policy) {
    var reordering =
        new Reordering(history, "swap steps " + one + " and " + other, one, other, policy);
    int last = Math.max(one, other);
    reordering.moveStep(reordering.first, last, reached -> "");
    reordering.moveStep(last - 1, reordering.first, reached -> "");
    return reordering.run();
  }

  /** Gives a step another number, and shifts those between. */
  public static History move(History history, int step, int position, ConflictPolicy policy) {
    var reordering =
        new Reordering(
            history, "move step " + step + " to position " + position, step, position, policy);
    reordering.moveStep(
        step,
        position,
        reached -> reached == step ? "" : "It can go as far as position " + reached + ". ");
    return reordering.run();
  }

  /** How far a step can move towards a position. This applies no step and reads no data. */
  public static Reach reach(History history, int step, int position) {
    var reordering = new Reordering(history, "", step, position, ConflictPolicy.REFUSE);
    for (int at = step; at != position; at += Integer.signum(position - step)) {
      int index = (position > step ? at : at - 1) - reordering.first;
      Optional<Conflict> conflict = reordering.plan.conflict(index);
      if (conflict.isPresent()) {
        return new Reach(at, reordering.plan.explain(index, conflict.get()));
      }
      reordering.plan.swapWithNext(index);
    }
    return new Reach(position, "");
  }

  /**
   * The farthest position that a step can take.
   *
   * @param obstacle why it can go no farther, or the empty string
   */
  public record Reach(int position, String obstacle) {}

  /**
   * Moves a step by swapping it with each neighbour on its way.
   *
   * @param advice what would work, given the position that the step got to
   */
  private void moveStep(int from, int to, IntFunction<String> advice) {
    for (int at = from; at != to; at += Integer.signum(to - from)) {
      int index = (to > from ? at : at - 1) - first;
      Optional<Conflict> conflict = plan.conflict(index);
      if (conflict.isPresent() && !forced) {
        throw new Refusal(
            action,
            plan.explain(index, conflict.get())
                + ".\n"
                + advice.apply(at)
                + "--force reorders them anyway, and shows what that changes.");
      }
      plan.swapWithNext(index);
    }
  }

  private History run() {
    try {
      return forced ? plan.run(false).withoutUndone() : plan.run(true);
    } catch (Refusal refusal) {
      refusal.rethrowIfSystemFailure();
      String remedy = forced ? "" : "\n--force reorders them anyway, and shows what that changes.";
      throw new Refusal(action, refusal.reason() + remedy, refusal);
    }
  }
}
