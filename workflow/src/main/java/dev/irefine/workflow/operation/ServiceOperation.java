package dev.irefine.workflow.operation;

import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.expressions.evaluation.EvaluationContext;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.ServiceResults;
import dev.irefine.workflow.web.WebSession;
import java.util.Optional;

/**
 * An operation that asks a web service. It only words the questions and reads the answers, and both
 * are pure.
 */
public interface ServiceOperation extends Operation {
  Service service();

  /** The question of each row, as text, or null for none. */
  ColumnVersion questions(GridState grid, EvaluationContext evaluationContext);

  /**
   * The grid that some answers give.
   *
   * @param answers in each row the answer, a {@code CellError}, or null if there is none
   */
  Change apply(GridState grid, EvaluationContext evaluationContext, ColumnVersion answers);

  /** Where it sends its requests, unless only the data can tell. */
  Optional<String> origin();

  /** With what its cells need to know of the service, where a recipe does not say. It may ask. */
  default ServiceOperation described(WebSession web, RequestOptions requestOptions) {
    return this;
  }

  /** Whether an answer could make it add rows. */
  default boolean mayAddRows() {
    return false;
  }

  /** The grid before any answer has come. */
  @Override
  default Change apply(GridState grid, EvaluationContext evaluationContext) {
    return apply(grid, evaluationContext, grid.rows().constant(null));
  }

  /** Asks, or starts to, and applies what is known. */
  default Change apply(
      GridState grid, EvaluationContext evaluationContext, ServiceResults serviceResults) {
    // What does not fit, such as a name that is taken, is refused before anything is sent.
    Change unanswered = apply(grid, evaluationContext);
    Optional<ColumnVersion> answers =
        serviceResults.answers(service(), grid.rows(), questions(grid, evaluationContext));
    if (answers.isEmpty()) {
      return unanswered.with(new PendingEffect(title()));
    }
    Change change = apply(grid, evaluationContext, answers.get());
    return change.with(
        new ServiceEffect(
            change.effect(),
            answers.get(),
            serviceResults.aggregator().account(),
            service().isReadOnly()));
  }
}
