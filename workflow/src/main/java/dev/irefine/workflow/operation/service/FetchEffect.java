package dev.irefine.workflow.operation.service;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.expressions.evaluation.ExpressionFailures;
import dev.irefine.model.error.Words;
import dev.irefine.workflow.operation.Effect;
import dev.irefine.workflow.operation.Report;
import java.util.ArrayList;
import java.util.List;

/**
 * What a fetch did.
 *
 * @param outcomes for each of its expressions, the outcome in each row
 * @param inputs the columns that they read
 */
record FetchEffect(
    String column, ColumnVersion answers, List<ColumnVersion> outcomes, List<String> inputs)
    implements Effect {
  @Override
  public List<ColumnVersion> versions() {
    return outcomes;
  }

  @Override
  public Report measure(GridState before, GridState after) {
    RowSet asked = BlankRule.NOT_NULL.in(after.rows(), answers);
    var warnings = new ArrayList<String>();
    for (ColumnVersion outcome : outcomes) {
      ExpressionFailures.of(before, outcome, inputs)
          .map(failures -> failures.describe("The expression", ", for which nothing was asked"))
          .ifPresent(warnings::add);
    }
    if (warnings.isEmpty() && asked.count() == 0) {
      warnings.add("No row gave an address.");
    }
    long filled = BlankRule.DATA.in(asked, answers).count();
    return new Report(
        "fetched " + column + ", with " + Words.count(filled, "cell") + " filled",
        warnings,
        List.of(column),
        asked.live());
  }
}
