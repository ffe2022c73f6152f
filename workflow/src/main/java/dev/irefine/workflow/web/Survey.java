package dev.irefine.workflow.web;

import dev.irefine.grid.cell.CellError;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.fault.Words;
import dev.irefine.grid.index.LabelIndex;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Version;
import dev.irefine.grid.state.GridState;
import dev.irefine.grid.state.RowSet;
import dev.irefine.grid.vector.Entries;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * From the questions in some rows to a table of their answers. Spark finds the distinct ones, and
 * the driver sees one bucket of them at a time. Their order is the same in every run.
 */
record Survey(
    Web web, Service service, Manners manners, Tally tally, RowSet rows, Version questions) {
  private static final CellError UNSAVED = new CellError("the saved project has no answer to this");

  GridState run(Watcher watcher) {
    var table = new AnswerTable(rows.engine());
    new Round(web, service, manners, tally, table::add)
        .ask(distinct(), () -> watcher.progress(tally));
    return table.build();
  }

  /** As {@link #run}, where no cell waits to tell how it ended. */
  GridState runAlone(Watcher watcher) {
    String ending = "Stopped. The answers so far are kept.";
    try {
      GridState table = run(watcher);
      ending =
          "Finished: "
              + tally.account()
              + (tally.failed() == 0 ? "." : "; " + Words.number(tally.failed()) + " failed.");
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
    List<Version> buckets = List.of(LabelIndex.ofCounts(rows, questions).labels());
    engine.query(block -> block.input(0).size(), buckets).forEach(tally::expect);
    // The iterator of a flat-mapped stream takes in one inner stream at a time.
    return IntStream.range(0, questions.blocks())
        .mapToObj(bucket -> engine.query(block -> block.input(0), buckets, List.of(bucket)).get(0))
        .flatMap(bucket -> Arrays.stream(Entries.labels(bucket)).sorted())
        .iterator();
  }
}
