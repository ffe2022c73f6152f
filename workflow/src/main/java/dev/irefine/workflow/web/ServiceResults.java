package dev.irefine.workflow.web;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.BlockSlicer;
import dev.irefine.engine.rows.HashJoin;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Masks;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * The answers of one step. It keeps all that the step has been told, failures too, so applying the
 * step again after a rewrite gives the same cells, and asks only about rows that it has never seen.
 * It belongs to the thread that runs cells.
 */
public final class ServiceResults {
  private static final long TICK_MILLIS = 100;

  private final WebSession web;
  private final RequestOptions requestOptions;
  private Mode mode;
  private @Nullable GridState known;
  private @Nullable Future<GridState> job;
  private @Nullable RowQuestions agenda;
  private RequestCounts aggregator = new RequestCounts();

  public ServiceResults(WebSession web, RequestOptions requestOptions) {
    this.web = web;
    this.requestOptions = requestOptions;
    this.mode = requestOptions.background() ? Mode.BACKGROUND : Mode.WAITING;
  }

  /** Takes back what {@link #table} gave. The step's first application then sends nothing. */
  public static ServiceResults restored(WebSession web, @Nullable GridState table) {
    var serviceResults = new ServiceResults(web, RequestOptions.POLITE);
    serviceResults.known = table;
    serviceResults.mode = Mode.RESTORING;
    return serviceResults;
  }

  /** A row for each question so far, with its answer or error. It holds no credential. */
  public Optional<GridState> table() {
    return Optional.ofNullable(known);
  }

  /** Of the latest asking. */
  public RequestCounts aggregator() {
    return aggregator;
  }

  /**
   * The answer or the {@code CellError} in each live row that has a question, and null in the
   * others. Empty while the step is pending. A running job that has other questions gives way to a
   * new one.
   */
  public Optional<ColumnVersion> answers(Service service, RowSet rows, ColumnVersion questions) {
    RowSet asking = BlankRule.NOT_NULL.in(rows, questions);
    var wanted = new RowQuestions(asking, questions);
    if (job != null && !job.isDone() && agenda != null && !agenda.hasSameQuestionsAs(wanted)) {
      job.cancel(true);
      job = null;
    }
    agenda = wanted;
    if (job != null) {
      if (!isReady()) {
        return Optional.empty();
      }
      learn(result(job));
      job = null;
      mode = Mode.WAITING;
    }
    RowSet unanswered =
        asking.remove(Masks.where(rows.engine(), lookUp(asking, questions), BlankRule.NOT_NULL));
    if (unanswered.count() > 0) {
      aggregator = new RequestCounts();
      var survey =
          new AnswerCollector(web, service, requestOptions, aggregator, unanswered, questions);
      switch (mode) {
        case WAITING -> learn(survey.run(web.watcher()));
        case RESTORING -> learn(survey.decline());
        case BACKGROUND -> {
          ProgressListener watcher = web.watcher().forJob();
          job = web.start(this, () -> survey.runAlone(watcher));
          return Optional.empty();
        }
      }
    }
    mode = Mode.WAITING;
    return Optional.of(lookUp(asking, questions));
  }

  /** Whether applying a pending step again would get it further. */
  public boolean isReady() {
    return job == null || (job.isDone() && !job.isCancelled() && failure().isEmpty());
  }

  /** Why its background job could not go on, as when the disk is full. */
  public Optional<Refusal> failure() {
    try {
      if (job != null && job.isDone() && !job.isCancelled()) {
        result(job);
      }
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(refusal);
    }
  }

  /** Waits until its background job has ended. */
  public void await() {
    while (job != null && !job.isDone()) {
      web.watcher().progress(aggregator);
      try {
        job.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        throw new Interruption();
      } catch (TimeoutException | ExecutionException e) {
        // Either it goes on, or failure() tells why not.
      }
    }
  }

  /** Lets a job that was stopped start again, when the step is next applied. */
  public void resume() {
    if (isStopped()) {
      job = null;
    }
  }

  public boolean isStopped() {
    return job != null && job.isCancelled();
  }

  /** Sends nothing more for its background job. The step stays pending. */
  public void stop() {
    if (job != null) {
      job.cancel(true);
    }
  }

  private void learn(GridState table) {
    known = known == null ? table : BlockSlicer.stacked(known, table);
  }

  private ColumnVersion lookUp(RowSet asking, ColumnVersion questions) {
    if (known == null) {
      return asking.constant(null);
    }
    return HashJoin.of(
            new HashJoin.Side(asking, List.of(questions)),
            new HashJoin.Side(known.rows(), List.of(known.cells(AnswerTable.QUESTION))),
            List.of(known.cells(AnswerTable.ANSWER)))
        .taken()
        .get(0);
  }

  private static GridState result(Future<GridState> ended) {
    try {
      return ended.get();
    } catch (InterruptedException e) {
      throw new Interruption();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Refusal refusal
          ? refusal
          : new Refusal(
              "ask the service",
              ExceptionUtils.getRootCauseMessage(e) + ". Run the step again.",
              e);
    }
  }

  /** What becomes of a question that it has no answer to. */
  private enum Mode {
    WAITING,
    BACKGROUND,
    RESTORING
  }
}
