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
 * An operation that asks a web service. The operation only builds the queries and turns answers
 * into cells, without side effects. {@link ServiceResults} sends the requests.
 */
public interface ServiceOperation extends Operation {
  Service service();

  /** The query of each row, as text, or null for none. */
  ColumnVersion queries(GridState grid, EvaluationContext evaluationContext);

  /**
   * The grid that some answers give.
   *
   * @param answers in each row the answer, a {@code CellError}, or null if there is none
   */
  Change apply(GridState grid, EvaluationContext evaluationContext, ColumnVersion answers);

  /** Where it sends its requests, unless only the data can tell. */
  Optional<String> origin();

  /**
   * This operation, with details of the service that a recipe leaves out but the cells need. This
   * may request the service's manifest.
   */
  default ServiceOperation withManifest(WebSession web, RequestOptions requestOptions) {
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

  /**
   * Sends the requests and applies the answers. In the background, this starts the requests and
   * returns a pending step.
   */
  default Change apply(
      GridState grid, EvaluationContext evaluationContext, ServiceResults serviceResults) {
    // Applying with no answers first refuses a mistake, such as a taken name, before any request.
    Change unanswered = apply(grid, evaluationContext);
    Optional<ColumnVersion> answers =
        serviceResults.answers(service(), grid.rows(), queries(grid, evaluationContext));
    if (answers.isEmpty()) {
      return unanswered.with(new PendingEffect(title()));
    }
    Change change = apply(grid, evaluationContext, answers.get());
    return change.with(
        new ServiceEffect(
            change.effect(),
            answers.get(),
            serviceResults.counts().summary(),
            service().isReadOnly()));
  }
}
