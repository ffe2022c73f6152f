package dev.irefine.connectors.hbase;

import static java.util.Objects.requireNonNull;

import dev.irefine.connectors.common.BatchSink;
import dev.irefine.connectors.common.ByteEncoding;
import dev.irefine.connectors.common.ExportCursor;
import dev.irefine.connectors.hbase.ColumnFamilies.QualifiedColumn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Writes each row's cells under its key. Its cursor has the key and then the columns, all of which
 * have passed the {@link RowValidator}.
 *
 * @param clears whether a null deletes the stored cell, which is not needed in a new table
 */
record TableSink(HBaseExport export, List<QualifiedColumn> places, boolean clears)
    implements BatchSink {
  @Override
  public Channel open(ExportCursor rows) throws Failure {
    try {
      return new Batch(export.address().connect(), rows);
    } catch (IOException e) {
      throw Failure.certain(TableAddress.explain(e));
    }
  }

  private final class Batch implements Channel {
    private final List<byte[]> families =
        places.stream().map(at -> Bytes.toBytes(at.family())).toList();
    private final List<byte[]> qualifiers =
        places.stream().map(QualifiedColumn::qualifierBytes).toList();
    private final List<Mutation> mutations = new ArrayList<>();
    private final AsyncConnection connection;
    private final ExportCursor row;
    private long bytes;
    private long cells;

    Batch(AsyncConnection connection, ExportCursor row) {
      this.connection = connection;
      this.row = row;
    }

    @Override
    public void add() {
      byte[] key =
          requireNonNull(export.encodings().of(export.key()).encode(requireNonNull(row.cell(0))));
      var put = new Put(key);
      var delete = new Delete(key);
      for (int i = 0; i < places.size(); i++) {
        Object cell = row.cell(1 + i);
        ByteEncoding encoding = export.encodings().of(export.columns().get(i));
        if (cell != null && encoding.stores(cell)) {
          put.addColumn(families.get(i), qualifiers.get(i), requireNonNull(encoding.encode(cell)));
        } else if (clears) {
          delete.addColumns(families.get(i), qualifiers.get(i));
        }
      }
      cells += put.size();
      queue(put);
      queue(delete);
    }

    @Override
    public long bytes() {
      return bytes;
    }

    @Override
    public long send() throws Failure {
      try {
        TableAddress.await(connection.getTable(export.address().name()).batchAll(mutations));
      } catch (IOException | IllegalArgumentException e) {
        // Each region applies its part of a batch separately, so some rows may have been written.
        throw Failure.uncertain(TableAddress.explain(e));
      }
      long sent = cells;
      mutations.clear();
      bytes = 0;
      cells = 0;
      return sent;
    }

    /** Every batch has been answered by now, so a failure to close can be ignored. */
    @Override
    public void close() {
      IOUtils.closeQuietly(connection);
    }

    private void queue(Mutation mutation) {
      if (!mutation.isEmpty()) {
        mutations.add(mutation);
        bytes += mutation.heapSize();
      }
    }
  }
}
