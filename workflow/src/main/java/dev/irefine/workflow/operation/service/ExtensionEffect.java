package dev.irefine.workflow.operation.service;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import dev.irefine.workflow.operation.RowEffect;
import java.util.List;

/** What a data extension did, with the warnings of its {@link ExtensionChecks}. */
record ExtensionEffect(RowEffect effect, ExtensionChecks checks) implements Effect {
  @Override
  public List<ColumnVersion> versions() {
    return List.of(effect.written(), checks.cells(), checks.queries());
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
