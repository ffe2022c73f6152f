package dev.irefine.connectors.common;

import com.google.common.collect.Lists;
import dev.irefine.connectors.common.BatchWriter.Receipt;
import dev.irefine.connectors.common.WriteLog.Fate;
import dev.irefine.connectors.common.WriteLog.Stretch;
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
 * Writes rows to a server from Spark tasks. If the write stops early, it reports which rows were written.
 *
 * <p>Blocks are sent in waves, one block for each core. A task returns its failure instead of throwing it, so Spark neither retries nor cancels any task and every outcome reaches the driver. No wave starts after a failed one.
 */
public final class ServerWrite {
  public static final FormatOption BATCH =
      new FormatOption(
          "--batch N", "HBase, triple store: the most rows in a request; 2,000 unless given");

  private static final String BATCH_ROWS = "2000";

  private final ExportRows exportRows;
  private final int batchRows;
  private final boolean strict;
  private final LongConsumer progress;
  private final WriteLog ledger = new WriteLog();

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
 * Returns the warnings, or refuses under {@code %strict} if there are any. Call this before writing anything.
 */
  public List<String> admit(List<String> warnings) {
    if (strict && !warnings.isEmpty()) {
      throw Refusal.underStrict(warnings);
    }
    return warnings;
  }

  /**
 * Sends every row, and returns how many cells or triples were written.
 * @param cells the columns that the sink reads from its cursor
 * @throws Refusal that says which rows were written
 */
  public long send(List<ColumnVersion> cells, BatchSink sink) {
    GridState grid = exportRows.carrying(cells);
    long items = 0;
    for (List<Integer> wave : Lists.partition(RowBlocks.filled(grid), grid.engine().cores())) {
      items +=
          send(grid, new BatchWriter(sink, batchRows), wave).stream()
              .mapToLong(Receipt::items)
              .sum();
      progress.accept(grid.rows().offsets().start(after(wave)));
    }
    return items;
  }

  private List<Receipt> send(GridState grid, BatchWriter courier, List<Integer> wave) {
    List<Receipt> receipts;
    try {
      receipts = RowBlocks.run(grid, courier, wave);
    } catch (Interruption | Refusal cut) {
      wave.forEach(block -> ledger.add(whole(block, Fate.UNCONFIRMED)));
      throw cut instanceof Refusal fault
          ? stop(fault.reason(), wave)
          : new Interruption(account(wave));
    }
    receipts.forEach(receipt -> receipt.stretches().forEach(ledger::add));
    var failure = receipts.stream().map(Receipt::failure).filter(Objects::nonNull).findFirst();
    if (failure.isPresent()) {
      throw stop(failure.get(), wave);
    }
    return receipts;
  }

  private Refusal stop(String reason, List<Integer> lastWave) {
    return new Refusal("export", reason + "\n" + account(lastWave));
  }

  private String account(List<Integer> lastWave) {
    for (int block = after(lastWave); block < exportRows.rows().offsets().blocks(); block++) {
      ledger.add(whole(block, Fate.UNSENT));
    }
    return ledger.report()
        + "\nRunning the export again is safe: a row that arrives twice is kept once.";
  }

  private Stretch whole(int block, Fate fate) {
    Offsets table = exportRows.table().rows().offsets();
    return new Stretch(
        fate,
        table.start(block) + 1,
        table.start(block + 1),
        exportRows.rows().offsets().count(block));
  }

  private static int after(List<Integer> wave) {
    return wave.get(wave.size() - 1) + 1;
  }
}
