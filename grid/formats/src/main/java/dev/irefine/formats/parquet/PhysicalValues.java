package dev.irefine.formats.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.parquet.schema.LogicalTypeAnnotation.dateType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.stringType;
import static org.apache.parquet.schema.LogicalTypeAnnotation.timestampType;
import static org.apache.parquet.schema.Types.optional;

import dev.irefine.formats.export.ColumnType;
import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TableSchema;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.TextVector;
import dev.irefine.model.vector.Vector;
import java.util.concurrent.TimeUnit;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;

/** The cells of one column in one block, as values of Parquet's physical types. */
final class PhysicalValues {
  private final TableSchema schema;
  private final RowBlock block;
  private final int column;
  private final ColumnType type;
  private final Vector cells;
  private final ExportWarnings exportWarnings = new ExportWarnings();
  private int firstErrorRow = Integer.MAX_VALUE;

  PhysicalValues(TableSchema schema, RowBlock block, int column) {
    this.schema = schema;
    this.block = block;
    this.column = column;
    type = schema.types().get(column);
    cells = block.columns().get(column);
  }

  /**
   * The Parquet type of a column. Timestamps are in microseconds, since Spark SQL cannot read
   * nanoseconds.
   */
  static Type field(String name, ColumnType type) {
    var field =
        switch (type) {
          case BOOLEAN -> optional(PrimitiveTypeName.BOOLEAN);
          case INTEGER, LARGE_INTEGER -> optional(PrimitiveTypeName.INT64);
          // The library's default is a new order, whose statistics other readers ignore.
          case DECIMAL -> optional(PrimitiveTypeName.DOUBLE).columnOrder(ColumnOrder.typeDefined());
          case DATE -> optional(PrimitiveTypeName.INT32).as(dateType());
          case TIMESTAMP ->
              optional(PrimitiveTypeName.INT64)
                  .as(timestampType(true, LogicalTypeAnnotation.TimeUnit.MICROS));
          case EMPTY, TEXT, MIXED -> optional(PrimitiveTypeName.BINARY).as(stringType());
        };
    return field.named(name);
  }

  Vector cells() {
    return cells;
  }

  /**
   * A Boolean, Integer, Long, Double or Binary, to suit the column's {@link #field}. Text shares
   * the bytes of its vector. Each call for an error adds to the {@link #warnings}.
   */
  @Nullable Object get(int row) {
    if (type.isText() && cells instanceof TextVector texts) {
      return bytesOf(texts, row);
    } else if (type.isText()
        && cells instanceof DictionaryVector dictionary
        && dictionary.entries() instanceof TextVector texts) {
      return bytesOf(texts, dictionary.codes()[row]);
    }
    return convert(row);
  }

  ExportWarnings warnings() {
    return exportWarnings;
  }

  /** The largest int if no error was met. */
  int firstErrorRow() {
    return firstErrorRow;
  }

  private static @Nullable Binary bytesOf(TextVector texts, int index) {
    int length = texts.end(index) - texts.start(index);
    return length == 0 && texts.isNull(index)
        ? null
        : Binary.fromConstantByteArray(texts.utf8(), texts.start(index), length);
  }

  private @Nullable Object convert(int row) {
    Object cell = schema.fit(block, row, column, exportWarnings);
    if (cell == null) {
      if (row < firstErrorRow && cells.get(row) instanceof CellError) {
        firstErrorRow = row;
      }
      return null;
    }
    return switch (type) {
      case BOOLEAN, INTEGER, LARGE_INTEGER -> cell;
      case DECIMAL -> ((Number) cell).doubleValue();
      case DATE -> (int) TimeUnit.MICROSECONDS.toDays(TableSchema.microseconds(cell));
      case TIMESTAMP -> TableSchema.microseconds(cell);
      case EMPTY, TEXT, MIXED -> Binary.fromConstantByteArray(((String) cell).getBytes(UTF_8));
    };
  }
}
