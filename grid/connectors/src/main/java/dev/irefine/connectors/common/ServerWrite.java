package dev.irefine.connectors.common;

import com.google.common.collect.Lists;
import dev.irefine.connectors.common.BatchWriter.Outcome;
import dev.irefine.connectors.common.WriteLog.RowRange;
import dev.irefine.connectors.common.WriteLog.Status;
import dev.irefine.engine.spark.ColumnVersion;
import dev.irefine.engine.state.GridState;
import dev.irefine.engine.state.Offsets;
import dev.irefine.formats.export.RowBlocks;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;

/**
 * Writes rows to a server from Spark tasks. If the write stops early, it reports which rows were
 * written.
 *
 * <p>Blocks are sent in waves, one block for each core. A task returns its failure instead of
 * throwing it, so Spark neither retries nor cancels any task and every outcome reaches the driver.
 * No wave starts after a failed one.
 */
public final class ServerWrite {
  public static final FormatOption BATCH =
      new FormatOption(
          "--batch N",
          "HBase, triple store: how many rows to send in one request. The default is 2,000");

  private static final String BATCH_ROWS = "2000";

  private final ExportRows exportRows;
  private final int batchRows;
  private final boolean strict;
  private final LongConsumer progress;
  private final WriteLog log = new WriteLog();

  /**
   * @param progress receives the number of rows written so far
   */
  public ServerWrite(ExportRows exportRows, ExportOptions options, LongConsumer progress) {
    String batch = options.text(BATCH).orElse(BATCH_ROWS);
    if (!batch.matches("[1-9][0-9]{0,8}")) {
      throw new Refusal(
          "export", "--batch cannot be \"" + batch + "\". Give a whole number of 1 or more.");
    }
    this.exportRows = exportRows;
    this.batchRows = Integer.parseInt(batch);
    this.strict = options.strict();
    this.progress = progress;
  }

  public ExportRows exportRows() {
    return exportRows;
  }

  /**
   * Returns the warnings, or refuses under {@code %strict} if there are any. Call this before
   * writing anything.
   */
  public List<String> checkStrict(List<String> warnings) {
    if (strict && !warnings.isEmpty()) {
      throw Refusal.underStrict(warnings);
    }
    return warnings;
  }

  /**
   * Sends every row, and returns how many cells or triples were written.
   *
   * @param cells the columns that the sink reads from its cursor
   * @throws Refusal that says which rows were written
   */
  public long send(List<ColumnVersion> cells, BatchSink sink) {
    GridState grid = exportRows.toGrid(cells);
    long items = 0;
    for (List<Integer> wave : Lists.partition(RowBlocks.nonEmpty(grid), grid.engine().cores())) {
      items +=
          send(grid, new BatchWriter(sink, batchRows), wave).stream()
              .mapToLong(Outcome::items)
              .sum();
      progress.accept(grid.rows().offsets().start(after(wave)));
    }
    return items;
  }

  private List<Outcome> send(GridState grid, BatchWriter writer, List<Integer> wave) {
    List<Outcome> outcomes;
    try {
      outcomes = RowBlocks.run(grid, writer, wave);
    } catch (Interruption | Refusal cut) {
      wave.forEach(block -> log.add(whole(block, Status.UNCONFIRMED)));
      throw cut instanceof Refusal fault
          ? stop(fault.reason(), wave)
          : new Interruption(report(wave));
    }
    outcomes.forEach(outcome -> outcome.ranges().forEach(log::add));
    var failure = outcomes.stream().map(Outcome::failure).filter(Objects::nonNull).findFirst();
    if (failure.isPresent()) {
      throw stop(failure.get(), wave);
    }
    return outcomes;
  }

  private Refusal stop(String reason, List<Integer> lastWave) {
    return new Refusal("export", reason + "\n" + report(lastWave));
  }

  private String report(List<Integer> lastWave) {
    for (int block = after(lastWave); block < exportRows.rows().offsets().blocks(); block++) {
      log.add(whole(block, Status.UNSENT));
    }
    return log.report()
        + "\nRunning the export again is safe: a row that arrives twice is kept once.";
  }

  private RowRange whole(int block, Status status) {
    Offsets table = exportRows.table().rows().offsets();
    return new RowRange(
        status,
        table.start(block) + 1,
        table.start(block + 1),
        exportRows.rows().offsets().count(block));
  }

  private static int after(List<Integer> wave) {
    return wave.get(wave.size() - 1) + 1;
  }
}
