package dev.irefine.connectors.hbase;

import dev.irefine.connectors.common.ByteEncodings;
import dev.irefine.connectors.common.SparseRows;
import dev.irefine.formats.stream.RowSink;
import dev.irefine.formats.stream.RowStream;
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
 * @param start a key as HBase's shell prints it, or empty for no bound, as is {@code stop}
 */
record RegionScan(
    TableAddress site,
    String start,
    String stop,
    ColumnFamilies families,
    String key,
    ByteEncodings packings)
    implements RowStream {

  @Override
  public void read(RowSink sink) {
    var rows = new SparseRows(sink, List.of(key));
    try (AsyncConnection connection = site.connect();
        ResultScanner scanner = connection.getTable(site.name()).getScanner(scan())) {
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
    return families.usual().isEmpty() ? scan : scan.addFamily(Bytes.toBytes(families.usual()));
  }

  private boolean add(Result row, SparseRows rows) {
    Supplier<String> place = () -> "in the row " + Bytes.toStringBinary(row.getRow());
    rows.put(key, packings.unpack(key, row.getRow(), place));
    for (Cell cell : row.rawCells()) {
      String family = Bytes.toString(CellUtil.cloneFamily(cell));
      String name = families.name(family, CellUtil.cloneQualifier(cell), key);
      rows.put(name, packings.unpack(name, CellUtil.cloneValue(cell), place));
    }
    return rows.endRow();
  }
}
