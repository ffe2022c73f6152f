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
 * From the questions in some rows to a table of their answers. Spark finds the distinct ones, and
 * the driver sees one bucket of them at a time. Their order is the same in every run.
 */
record AnswerCollector(
    WebSession web,
    Service service,
    RequestOptions requestOptions,
    RequestCounts aggregator,
    RowSet rows,
    ColumnVersion questions) {
  private static final CellError UNSAVED = new CellError("the saved project has no answer to this");

  GridState run(ProgressListener watcher) {
    var table = new AnswerTable(rows.engine());
    new RequestRunner(web, service, requestOptions, aggregator, table::add)
        .ask(distinct(), () -> watcher.progress(aggregator));
    return table.build();
  }

  /** As {@link #run}, where no cell waits to tell how it ended. */
  GridState runAlone(ProgressListener watcher) {
    String ending = "Stopped. The answers so far are kept.";
    try {
      GridState table = run(watcher);
      ending =
          "Finished: "
              + aggregator.account()
              + (aggregator.failed() == 0
                  ? "."
                  : "; " + Words.number(aggregator.failed()) + " failed.");
      return table;
    } catch (Refusal refusal) {
      ending = String.valueOf(refusal.getMessage());
      throw refusal;
    } finally {
      watcher.ended(ending);
    }
  }

  /** An error for each question, and no request. */
  GridState decline() {
    var table = new AnswerTable(rows.engine());
    distinct().forEachRemaining(question -> table.add(question, UNSAVED));
    return table.build();
  }

  private Iterator<String> distinct() {
    Engine engine = rows.engine();
    List<ColumnVersion> buckets = List.of(LabelIndex.ofCounts(rows, questions).labels());
    engine.query(block -> block.input(0).size(), buckets).forEach(aggregator::expect);
    // The iterator of a flat-mapped stream takes in one inner stream at a time.
    return IntStream.range(0, questions.blocks())
        .mapToObj(bucket -> engine.query(block -> block.input(0), buckets, List.of(bucket)).get(0))
        .flatMap(bucket -> Arrays.stream(DictionaryEntries.labels(bucket)).sorted())
        .iterator();
  }
}
