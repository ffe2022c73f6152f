package dev.irefine.workflow.web;

import dev.irefine.engine.index.LabelIndex;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.RowSet;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import dev.irefine.model.vector.DictionaryEntries;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Builds a table of answers for the queries in some rows. Spark finds the distinct queries, and the
 * driver holds one bucket of them at a time. Their order is the same in every run.
 */
record AnswerCollector(
    WebSession web,
    Service service,
    RequestOptions requestOptions,
    RequestCounts counts,
    RowSet rows,
    ColumnVersion queries) {
  private static final CellError UNSAVED = new CellError("the saved project has no answer to this");

  GridState run(ProgressListener listener) {
    var table = new AnswerTable(rows.engine());
    new RequestRunner(web, service, requestOptions, counts, table::add)
        .ask(distinct(), () -> listener.progress(counts));
    return table.build();
  }

  /**
   * As {@link #run}, for a background job. No cell is waiting, so the listener is told how the job
   * ended.
   */
  GridState runInBackground(ProgressListener listener) {
    String ending = "Stopped. The answers so far are kept.";
    try {
      GridState table = run(listener);
      ending =
          "Finished: "
              + counts.summary()
              + (counts.failed() == 0 ? "." : "; " + Words.number(counts.failed()) + " failed.");
      return table;
    } catch (Refusal refusal) {
      ending = String.valueOf(refusal.getMessage());
      throw refusal;
    } finally {
      listener.ended(ending);
    }
  }

  /** Answers each query with an error and sends nothing. Opening a saved project uses this. */
  GridState withoutRequests() {
    var table = new AnswerTable(rows.engine());
    distinct().forEachRemaining(query -> table.add(query, UNSAVED));
    return table.build();
  }

  private Iterator<String> distinct() {
    Engine engine = rows.engine();
    List<ColumnVersion> buckets = List.of(LabelIndex.ofCounts(rows, queries).labels());
    engine.query(block -> block.input(0).size(), buckets).forEach(counts::expect);
    // The iterator of a flat-mapped stream takes in one inner stream at a time.
    return IntStream.range(0, queries.blocks())
        .mapToObj(bucket -> engine.query(block -> block.input(0), buckets, List.of(bucket)).get(0))
        .flatMap(bucket -> Arrays.stream(DictionaryEntries.labels(bucket)).sorted())
        .iterator();
  }
}
