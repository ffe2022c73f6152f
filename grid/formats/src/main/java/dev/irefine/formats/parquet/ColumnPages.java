package dev.irefine.formats.parquet;

import static org.apache.parquet.column.Encoding.DELTA_BYTE_ARRAY;

import com.google.common.math.LongMath;
import dev.irefine.formats.stream.ColumnSink;
import dev.irefine.model.vector.Vector;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.schema.Type;

/** Reads row groups a column at a time, which saves assembling each record and taking it apart. */
final class ColumnPages {
  /** A smaller row group is read by rows, so that it shares a block with its neighbours. */
  private static final int MAX_GROUPS_PER_BLOCK = 4;

  /** All the long values of a row group could fall in one block, which must then fit the heap. */
  private static final long MAX_GROUP_BYTES = 256 << 20;

  private final FileMetaData file;
  private final ColumnSink sink;
  private final List<ColumnDecoder> decoders;

  private ColumnPages(FileMetaData file, ColumnSink sink, List<ColumnDecoder> decoders) {
    this.file = file;
    this.sink = sink;
    this.decoders = decoders;
  }

  /** Empty if a column is nested or repeated. */
  static Optional<ColumnPages> of(
      FileMetaData file, ColumnSink sink, Function<String, LogicalTypes> typesOfColumn) {
    List<Type> fields = file.getSchema().getFields();
    if (fields.isEmpty()
        || !fields.stream()
            .allMatch(
                field -> field.isPrimitive() && !field.isRepetition(Type.Repetition.REPEATED))) {
      return Optional.empty();
    }
    List<ColumnDecoder> decoders =
        fields.stream()
            .map(
                field ->
                    new ColumnDecoder(
                        field.asPrimitiveType(), typesOfColumn.apply(field.getName())))
            .toList();
    return Optional.of(new ColumnPages(file, sink, decoders));
  }

  /**
   * Whether the footer shows that a row group makes blocks of a good size. It cannot show that for
   * text which is stored as differences.
   */
  boolean suits(BlockMetaData group) {
    long bytes = group.getTotalByteSize() + group.getRowCount() * decoders.size() * Long.BYTES;
    return group.getRowCount() * MAX_GROUPS_PER_BLOCK >= sink.maxRows()
        && bytes <= sink.maxBytes() * blocks(group.getRowCount())
        && group.getTotalByteSize() <= MAX_GROUP_BYTES
        && group.getColumns().stream()
            .noneMatch(column -> column.getEncodings().contains(DELTA_BYTE_ARRAY));
  }

  void copy(PageReadStore pages) throws IOException {
    try (pages) {
      var readers = new ArrayList<ColumnChunkReader>();
      for (ColumnDescriptor column : file.getSchema().getColumns()) {
        readers.add(
            new ColumnChunkReader(
                column, pages.getPageReader(column), decoders.get(readers.size())));
      }
      for (long left = pages.getRowCount(); left > 0; ) {
        int rows = (int) (left / blocks(left));
        var vectors = new ArrayList<Vector>();
        for (ColumnChunkReader reader : readers) {
          vectors.add(reader.read(rows));
        }
        sink.addPage(vectors);
        left -= rows;
      }
    }
  }

  private long blocks(long rows) {
    return LongMath.divide(rows, sink.maxRows(), RoundingMode.CEILING);
  }
}
