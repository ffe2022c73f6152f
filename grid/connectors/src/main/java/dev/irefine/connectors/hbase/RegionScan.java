package dev.irefine.connectors.hbase;

import dev.irefine.connectors.common.ByteEncodings;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
import dev.irefine.formats.stream.SparseRows;
import dev.irefine.model.error.Interruption;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Scans one range of row keys, and reads the newest version of each cell.
 *
 * @param start a key as HBase's shell prints it, or empty for no bound, as is {@code stop}
 */
record RegionScan(
    TableAddress address,
    String start,
    String stop,
    ColumnFamilies families,
    String key,
    ByteEncodings encodings)
    implements RowStream {

  @Override
  public void read(RowSink sink) {
    var rows = new SparseRows(sink, List.of(key));
    try (AsyncConnection connection = address.connect();
        ResultScanner scanner = connection.getTable(address.name()).getScanner(scan())) {
      Result row = scanner.next();
      while (row != null && add(row, rows)) {
        row = scanner.next();
      }
    } catch (IOException e) {
      Interruption.check();
      throw TableAddress.refusal(TableAddress.explain(e));
    }
    rows.finish();
  }

  private Scan scan() {
    Scan scan =
        new Scan()
            .withStartRow(Bytes.toBytesBinary(start))
            .withStopRow(Bytes.toBytesBinary(stop))
            .setCacheBlocks(false); // A single scan should not evict the server's cache.
    return families.defaultFamily().isEmpty()
        ? scan
        : scan.addFamily(Bytes.toBytes(families.defaultFamily()));
  }

  private boolean add(Result row, SparseRows rows) {
    Supplier<String> place = () -> "in the row " + Bytes.toStringBinary(row.getRow());
    rows.put(key, encodings.decode(key, row.getRow(), place));
    for (Cell cell : row.rawCells()) {
      String family = Bytes.toString(CellUtil.cloneFamily(cell));
      String name = families.name(family, CellUtil.cloneQualifier(cell), key);
      rows.put(name, encodings.decode(name, CellUtil.cloneValue(cell), place));
    }
    return rows.endRow();
  }
}
