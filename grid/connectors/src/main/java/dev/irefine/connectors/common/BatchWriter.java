package dev.irefine.connectors.common;

import dev.irefine.connectors.common.WriteLog.Fate;
import dev.irefine.connectors.common.WriteLog.Stretch;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.RowBlocks;
import dev.irefine.model.error.Interruption;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A task's part of a {@link ServerWrite}: sends one block, batch by batch, up to the first failure.
 */
record BatchWriter(BatchSink sink, int batchRows) implements RowBlocks.Task<BatchWriter.Receipt> {
  /** Ends a batch of wide rows early, since servers limit the size of a request. */
  private static final long BATCH_BYTES = 4 << 20;

  @Override
  public Receipt run(RowBlock block) {
    var rows = new ExportCursor(block, new ExportWarnings()); // Warnings were reported before the write.
    var stretches = new ArrayList<Stretch>();
    long items = 0;
    String reason = null;
    Stretch batch = null;
    try (BatchSink.Channel channel = sink.open(rows)) {
      for (batch = fill(channel, rows); batch.rows() > 0; batch = fill(channel, rows)) {
        items += channel.send();
        stretches.add(batch.as(Fate.WRITTEN));
        Interruption.check();
      }
    } catch (BatchSink.Failure failure) {
      reason = failure.getMessage();
      if (batch != null) {
        stretches.add(failure.mayHaveArrived() ? batch.as(Fate.UNCONFIRMED) : batch);
      }
      stretches.add(rest(rows));
    }
    return new Receipt(stretches, items, reason);
  }

  private Stretch fill(BatchSink.Channel channel, ExportCursor rows) {
    Stretch batch = Stretch.NONE;
    while (batch.rows() < batchRows && channel.bytes() < BATCH_BYTES && rows.advance()) {
      channel.add();
      batch = batch.through(rows.number());
    }
    return batch;
  }

  private static Stretch rest(ExportCursor rows) {
    Stretch rest = Stretch.NONE;
    while (rows.advance()) {
      rest = rest.through(rows.number());
    }
    return rest;
  }

  /**
   * @param failure the reason and the remedy, or null if every row was written
   */
  record Receipt(List<Stretch> stretches, long items, @Nullable String failure)
      implements Serializable {}
}
