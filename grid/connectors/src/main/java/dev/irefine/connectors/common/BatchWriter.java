package dev.irefine.connectors.common;

import dev.irefine.connectors.common.WriteLog.RowRange;
import dev.irefine.connectors.common.WriteLog.Status;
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
record BatchWriter(BatchSink sink, int batchRows) implements RowBlocks.Task<BatchWriter.Outcome> {
  /** Ends a batch of wide rows early, since servers limit the size of a request. */
  private static final long BATCH_BYTES = 4 << 20;

  @Override
  public Outcome run(RowBlock block) {
    var rows = new ExportCursor(block, new ExportWarnings()); // Already reported.
    var ranges = new ArrayList<RowRange>();
    long items = 0;
    String reason = null;
    RowRange batch = null;
    try (BatchSink.Channel channel = sink.open(rows)) {
      for (batch = fill(channel, rows); batch.rows() > 0; batch = fill(channel, rows)) {
        items += channel.send();
        ranges.add(batch.as(Status.WRITTEN));
        Interruption.check();
      }
    } catch (BatchSink.Failure failure) {
      reason = failure.getMessage();
      if (batch != null) {
        ranges.add(failure.mayHaveArrived() ? batch.as(Status.UNCONFIRMED) : batch);
      }
      ranges.add(rest(rows));
    }
    return new Outcome(ranges, items, reason);
  }

  private RowRange fill(BatchSink.Channel channel, ExportCursor rows) {
    RowRange batch = RowRange.NONE;
    while (batch.rows() < batchRows && channel.bytes() < BATCH_BYTES && rows.advance()) {
      channel.add();
      batch = batch.through(rows.number());
    }
    return batch;
  }

  private static RowRange rest(ExportCursor rows) {
    RowRange rest = RowRange.NONE;
    while (rows.advance()) {
      rest = rest.through(rows.number());
    }
    return rest;
  }

  /**
   * @param failure the reason and the remedy, or null if every row was written
   */
  record Outcome(List<RowRange> ranges, long items, @Nullable String failure)
      implements Serializable {}
}
