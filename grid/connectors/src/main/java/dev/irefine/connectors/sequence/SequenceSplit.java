package dev.irefine.connectors.sequence;

import dev.irefine.formats.source.Source;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.SparseRows;
import dev.irefine.model.error.Interruption;
import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.io.SequenceFile.Reader;
import org.apache.hadoop.io.Writable;

/** The records from the first sync marker at or after {@code start} to the first at {@code end}. */
record SequenceSplit(Source source, long start, long end, SequenceLayout layout)
    implements RowStream {
  /** The length of a sync marker with its four-byte prefix. A file may end with one. */
  private static final int SYNC_BYTES = 20;

  @Override
  public void read(RowSink sink) {
    var rows = new SparseRows(sink, layout.columns());
    try (Reader reader = SourceInput.reader(source)) {
      if (start > 0) {
        reader.sync(Math.max(start, reader.getPosition()));
      }
      if (start == 0 || reader.getPosition() < end) {
        read(reader, new RecordDecoder(layout, rows));
      }
    } catch (IOException | RuntimeException e) {
      Interruption.check();
      throw SequenceLoad.explain(e);
    }
    rows.finish();
  }

  private void read(Reader reader, RecordDecoder decoder) throws IOException {
    Writable key = RecordDecoder.instance(reader.getKeyClass());
    Writable value = RecordDecoder.instance(reader.getValueClass());
    while (true) {
      long position = reader.getPosition();
      if (!reader.next(key)) {
        requireEnd(position);
        return;
      } else if (position >= end && reader.syncSeen()) {
        return;
      }
      reader.getCurrentValue(value);
      if (!decoder.add(key, value, position)) {
        return;
      }
    }
  }

  /**
   * Detects truncation, since Hadoop treats an incomplete compressed block as the end of the file.
   */
  private void requireEnd(long position) throws EOFException {
    long left = source.size() - position;
    if (left != 0 && left != SYNC_BYTES) {
      throw new EOFException();
    }
  }
}
