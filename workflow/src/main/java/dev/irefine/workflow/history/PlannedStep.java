package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * A step on paper. Rewriting moves these, which costs nothing, and runs only the final order.
 *
 * @param number its place in the history before the rewrite, as messages name it
 * @param before the columns that it is to run on, and {@code after} those that it is to leave
 */
record PlannedStep(
    int number,
    OperationCall action,
    List<String> before,
    List<String> after,
    Footprint footprint,
    boolean followedRecords) {

  static PlannedStep of(History history, int number) {
    Step step = history.step(number);
    return new PlannedStep(
        number,
        step.action(),
        step.before().columns().names(),
        step.after().columns().names(),
        step.footprint(),
        step.followedRecords());
  }

  /** The same step between other columns, of which some may have other names. */
  PlannedStep between(List<String> newBefore, List<String> newAfter, Map<String, String> names) {
    Operation renamed = names.isEmpty() ? action.operation() : action.operation().rename(names);
    OperationCall rewritten = action.with(renamed.leaving(newAfter));
    return new PlannedStep(
        number,
        rewritten,
        newBefore,
        newAfter,
        rewritten.footprint(newBefore, newAfter, followedRecords),
        followedRecords);
  }

  String shortName() {
    return "step " + number;
  }

  String longName() {
    return shortName() + " (" + action.operation().title().replace("\"", "") + ")";
  }
}
