package dev.irefine.workflow.history;

import static java.util.Objects.requireNonNull;

import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.expressions.grel.Expression;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import dev.irefine.workflow.footprint.Footprint;
import dev.irefine.workflow.footprint.FootprintBuilder;
import dev.irefine.workflow.operation.Change;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.ServiceOperation;
import dev.irefine.workflow.web.ServiceResults;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operation as the user ran it: all that it takes to make the same step again.
 *
 * @param label a name for the step, or null
 * @param serviceResults the answers that the step has received, or null if it calls no service
 * @param statement the statement that made the step, or null if that is unknown
 */
public record OperationCall(
    Operation operation,
    EvaluationContext evaluationContext,
    @Nullable String label,
    @Nullable ServiceResults serviceResults,
    @Nullable StatementId statement) {

  public OperationCall(
      Operation operation,
      EvaluationContext evaluationContext,
      @Nullable String label,
      @Nullable ServiceResults serviceResults) {
    this(operation, evaluationContext, label, serviceResults, null);
  }

  public OperationCall madeBy(@Nullable StatementId author) {
    return new OperationCall(operation, evaluationContext, label, serviceResults, author);
  }

  public OperationCall with(Operation rewritten) {
    return new OperationCall(rewritten, evaluationContext, label, serviceResults, statement);
  }

  Footprint footprint(List<String> before, List<String> after, boolean followedRecords) {
    FootprintBuilder footprint =
        operation.footprint(before, after).ranOn(before, after, evaluationContext);
    return (followedRecords ? footprint.followedRecords(before) : footprint).build();
  }

  /** Applies the operation, after checking that the columns that it needs exist. */
  Change applyTo(GridState grid) {
    List<String> names = grid.names();
    Footprint footprint = operation.declaredFootprint(names);
    try {
      footprint.needs().forEach(column -> require(column, names));
      if (!evaluationContext.lenient()) {
        footprint.mentions().forEach(column -> require(column, names));
        footprint.expressions().forEach(Expression::requireSound);
        footprint
            .filterExpressions()
            .forEach(input -> input.onGrid(grid, evaluationContext).requireDateOrder());
      }
      return operation instanceof ServiceOperation serviceOperation
          ? serviceOperation.apply(grid, evaluationContext, requireNonNull(serviceResults))
          : operation.apply(grid, evaluationContext);
    } catch (Refusal refusal) {
      throw refusal.during(operation.title());
    }
  }

  private void require(String column, List<String> names) {
    if (!names.contains(column)) {
      String title = operation.title();
      String cause =
          title.endsWith(Operation.quote(column))
              ? "no such column. "
              : "there is no column " + Operation.quote(column) + ". ";
      throw new Refusal(
          title, cause + Suggestions.suggest(column, names, "%show lists the columns."));
    }
  }
}
