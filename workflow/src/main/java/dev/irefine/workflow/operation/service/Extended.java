package dev.irefine.workflow.operation.service;

import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.RowEffect;
import java.util.List;

/** What a data extension did, and what may have gone wrong with no sign in the reply. */
record Extended(RowEffect effect, ExtensionChecks checks) implements Effect {
  @Override
  public List<Version> versions() {
    return List.of(effect.written(), checks.cells(), checks.questions());
  }

  @Override
  public Report measure(GridState before, GridState after) {
    Report report = effect.measure(before, after);
    for (String warning : checks.warnings(before)) {
      report = report.warning(warning);
    }
    return report;
  }
}
