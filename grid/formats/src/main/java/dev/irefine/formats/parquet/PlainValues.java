package dev.irefine.formats.parquet;

import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** Collects the values of one page in the encoding PLAIN, together with their statistics. */
final class PlainValues {
  /** The library's own default. */
  static final int PAGE_BYTES = 1 << 20;

  private static final int INITIAL_BYTES = 1 << 10;

  private final ValuesWriter writer;
  private final Statistics<?> statistics;
  private int count;
  private boolean hasNaN;

  PlainValues(PrimitiveType type) {
    writer =
        type.getPrimitiveTypeName() == PrimitiveTypeName.BOOLEAN
            ? new BooleanPlainValuesWriter()
            : new PlainValuesWriter(
                INITIAL_BYTES, PAGE_BYTES, HeapByteBufferAllocator.getInstance());
    statistics = Statistics.createStats(type);
  }

  /** Takes what {@link PhysicalValues#get} gives. */
  void add(Object value) {
    count++;
    if (value instanceof Binary text) {
      writer.writeBytes(text);
      statistics.updateStats(text);
    } else if (value instanceof Long number) {
      writer.writeLong(number);
      statistics.updateStats(number.longValue());
    } else if (value instanceof Double number) {
      writer.writeDouble(number);
      statistics.updateStats(number.doubleValue());
      hasNaN |= number.isNaN();
    } else if (value instanceof Integer number) {
      writer.writeInteger(number);
      statistics.updateStats(number.intValue());
    } else {
      writer.writeBoolean((Boolean) value);
      statistics.updateStats((Boolean) value);
    }
  }

  void countNull() {
    statistics.incrementNumNulls();
  }

  /** The number of values, without nulls. */
  int count() {
    return count;
  }

  boolean isFull() {
    return writer.getBufferedSize() >= PAGE_BYTES;
  }

  BytesInput bytes() {
    return writer.getBytes();
  }

  /** None if there is a NaN, since DuckDB's filters would skip it as outside the range. */
  Statistics<?> statistics() {
    return hasNaN ? Statistics.noopStats(statistics.type()) : statistics;
  }
}
