package dev.irefine.workflow.operation;

import dev.irefine.grid.compute.Circumstances;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.workflow.web.Inquiry;
import dev.irefine.workflow.web.Manners;
import dev.irefine.workflow.web.Service;
import dev.irefine.workflow.web.Web;
import java.util.Optional;

/**
 * An operation that asks a web service. It only words the questions and reads the answers, and both
 * are pure.
 */
public interface ServiceOperation extends Operation {
  Service service();

  /** The question of each row, as text, or null for none. */
  Version questions(GridState grid, Circumstances circumstances);

  /**
   * The grid that some answers give.
   *
   * @param answers in each row the answer, a {@code CellError}, or null if there is none
   */
  Change apply(GridState grid, Circumstances circumstances, Version answers);

  /** Where it sends its requests, unless only the data can tell. */
  Optional<String> origin();

  /** With what its cells need to know of the service, where a recipe does not say. It may ask. */
  default ServiceOperation described(Web web, Manners manners) {
    return this;
  }

  /** Whether an answer could make it add rows. */
  default boolean mayAddRows() {
    return false;
  }

  /** The grid before any answer has come. */
  @Override
  default Change apply(GridState grid, Circumstances circumstances) {
    return apply(grid, circumstances, grid.rows().constant(null));
  }

  /** Asks, or starts to, and applies what is known. */
  default Change apply(GridState grid, Circumstances circumstances, Inquiry inquiry) {
    // What does not fit, such as a name that is taken, is refused before anything is sent.
    Change unanswered = apply(grid, circumstances);
    Optional<Version> answers =
        inquiry.answers(service(), grid.rows(), questions(grid, circumstances));
    if (answers.isEmpty()) {
      return unanswered.with(new PendingEffect(title()));
    }
    Change change = apply(grid, circumstances, answers.get());
    return change.with(
        new ServiceEffect(
            change.effect(), answers.get(), inquiry.tally().account(), service().isReadOnly()));
  }
}
