package dev.irefine.workflow.operation.service;

import dev.irefine.grid.compute.Failures;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.rows.Presence;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;

/**
 * What a fetch did.
 *
 * @param outcomes those of its expressions
 * @param inputs the columns that they read
 */
record Fetched(String column, Version answers, List<Version> outcomes, List<String> inputs)
    implements Effect {
  @Override
  public List<Version> versions() {
    return outcomes;
  }

  @Override
  public Report measure(GridState before, GridState after) {
    RowSet asked = Presence.NOT_NULL.in(after.rows(), answers);
    var warnings = new ArrayList<String>();
    for (Version outcome : outcomes) {
      Failures.of(before, outcome, inputs)
          .map(failures -> failures.describe("The expression", ", for which nothing was asked"))
          .ifPresent(warnings::add);
    }
    if (warnings.isEmpty() && asked.count() == 0) {
      warnings.add("No row gave an address.");
    }
    long filled = Presence.DATA.in(asked, answers).count();
    return new Report(
        "fetched " + column + ", with " + Words.count(filled, "cell") + " filled",
        warnings,
        List.of(column),
        asked.live());
  }
}
