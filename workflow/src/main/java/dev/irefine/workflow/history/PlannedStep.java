package dev.irefine.workflow.history;

import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Map;

/**
 * A step in a {@link RewritePlan}. It has column names but no grids, so moving it computes nothing.
 *
 * @param number its place in the history before the rewrite, as messages name it
 * @param before the columns before the step; {@code after} has the columns after it
 */
record PlannedStep(
    int number,
    OperationCall call,
    List<String> before,
    List<String> after,
    Footprint footprint,
    boolean followedRecords) {

  static PlannedStep of(History history, int number) {
    Step step = history.step(number);
    return new PlannedStep(
        number,
        step.call(),
        step.before().columns().names(),
        step.after().columns().names(),
        step.footprint(),
        step.followedRecords());
  }

  /**
   * This step, rewritten to go from {@code newBefore} to {@code newAfter}, with its columns renamed
   * by {@code names}.
   */
  PlannedStep between(List<String> newBefore, List<String> newAfter, Map<String, String> names) {
    Operation renamed = names.isEmpty() ? call.operation() : call.operation().rename(names);
    OperationCall rewritten = call.with(renamed.leaving(newAfter));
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
    return shortName() + " (" + call.operation().title().replace("\"", "") + ")";
  }
}
