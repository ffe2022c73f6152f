package dev.irefine.workflow.web;

import dev.irefine.engine.rows.BlankRule;
import dev.irefine.engine.rows.GridConcatenation;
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
 * The answers and errors that one step has received. Applying the step again after a rewrite gives
 * the same cells, and sends only queries that are new. This is the only mutable part of a history,
 * and only the thread that runs cells may use it.
 */
public final class ServiceResults {
  private static final long TICK_MILLIS = 100;

  private final WebSession web;
  private final RequestOptions requestOptions;
  private Mode mode;
  private @Nullable GridState known;
  private @Nullable Future<GridState> job;
  private @Nullable RowQueries jobQueries;
  private RequestCounts counts = new RequestCounts();

  public ServiceResults(WebSession web, RequestOptions requestOptions) {
    this.web = web;
    this.requestOptions = requestOptions;
    this.mode = requestOptions.background() ? Mode.BACKGROUND : Mode.WAITING;
  }

  /**
   * Restores the results from a saved {@link #table}. The step's first application then sends
   * nothing.
   */
  public static ServiceResults restored(WebSession web, @Nullable GridState table) {
    var serviceResults = new ServiceResults(web, RequestOptions.DEFAULT);
    serviceResults.known = table;
    serviceResults.mode = Mode.RESTORING;
    return serviceResults;
  }

  /** A row for each query so far, with its answer or error. It holds no credential. */
  public Optional<GridState> table() {
    return Optional.ofNullable(known);
  }

  /** The counts of the latest round of requests. */
  public RequestCounts counts() {
    return counts;
  }

  /**
   * The answer or the {@code CellError} in each live row that has a query, and null in the others.
   * Empty while the step is pending. If a background job is running with other queries, it is
   * cancelled and a new one starts.
   */
  public Optional<ColumnVersion> answers(Service service, RowSet rows, ColumnVersion queries) {
    RowSet withQuery = BlankRule.NOT_NULL.in(rows, queries);
    var wanted = new RowQueries(withQuery, queries);
    if (job != null
        && !job.isDone()
        && jobQueries != null
        && !jobQueries.hasSameQueriesAs(wanted)) {
      job.cancel(true);
      job = null;
    }
    jobQueries = wanted;
    if (job != null) {
      if (!isReady()) {
        return Optional.empty();
      }
      addAnswers(result(job));
      job = null;
      mode = Mode.WAITING;
    }
    RowSet unanswered =
        withQuery.remove(
            Masks.where(rows.engine(), lookUp(withQuery, queries), BlankRule.NOT_NULL));
    if (unanswered.count() > 0) {
      counts = new RequestCounts();
      var collector =
          new AnswerCollector(web, service, requestOptions, counts, unanswered, queries);
      switch (mode) {
        case WAITING -> addAnswers(collector.run(web.listener()));
        case RESTORING -> addAnswers(collector.withoutRequests());
        case BACKGROUND -> {
          ProgressListener listener = web.listener().forJob();
          job = web.start(this, () -> collector.runInBackground(listener));
          return Optional.empty();
        }
      }
    }
    mode = Mode.WAITING;
    return Optional.of(lookUp(withQuery, queries));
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
      web.listener().progress(counts);
      try {
        job.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        throw new Interruption();
      } catch (TimeoutException | ExecutionException e) {
        // On a timeout the job is still running. If it failed, failure() reports that.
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

  private void addAnswers(GridState table) {
    known = known == null ? table : GridConcatenation.of(known, table);
  }

  private ColumnVersion lookUp(RowSet withQuery, ColumnVersion queries) {
    if (known == null) {
      return withQuery.constant(null);
    }
    return HashJoin.of(
            new HashJoin.Side(withQuery, List.of(queries)),
            new HashJoin.Side(known.rows(), List.of(known.cells(AnswerTable.QUERY))),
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

  /** What to do with a query that has no answer yet. */
  private enum Mode {
    WAITING,
    BACKGROUND,
    RESTORING
  }
}
