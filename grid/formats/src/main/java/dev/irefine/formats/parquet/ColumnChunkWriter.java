package dev.irefine.formats.parquet;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.Vector;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridEncoder;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/**
 * Writes one column of a row group, in data pages of version 1. A vector that is a dictionary stays
 * one, so each of its entries is converted and hashed only once.
 */
record ColumnChunkWriter(
    ParquetFileWriter file,
    BytesInputCompressor compressor,
    ColumnDescriptor column,
    PhysicalValues values) {
  private static final int NO_ID = -1;
  private static final int INITIAL_BYTES = 1 << 10;

  /** Writes some rows of the block, in rising order. */
  void write(int[] rows) throws IOException {
    file.startColumn(column, rows.length, compressor.getCodecName());
    Vector cells = values.cells();
    // Readers take no dictionary of booleans, and a spilled one would not fit in memory.
    if (column.getPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.BOOLEAN
        || cells.isSpilled()) {
      writePlain(rows);
    } else if (cells instanceof DictionaryVector dictionary) {
      writeDictionary(rows, dictionary.codes(), dictionary.entries().size());
    } else if (cells instanceof ConstantVector) {
      writeDictionary(rows, new char[cells.size()], 1);
    } else {
      writePlain(rows);
    }
    file.endColumn();
  }

  private void writePlain(int[] rows) throws IOException {
    for (int from = 0; from < rows.length; ) {
      from = writePlainPage(rows, from);
    }
  }

  /** Returns where the next page starts. */
  private int writePlainPage(int[] rows, int from) throws IOException {
    var page = new PlainValues(column.getPrimitiveType());
    RunLengthBitPackingHybridEncoder levels = encoder(1);
    int to = from;
    while (to < rows.length && !page.isFull()) {
      add(rows[to++], page, levels);
    }
    writePage(to - from, levels, page.bytes(), Encoding.PLAIN, page.statistics());
    return to;
  }

  private void add(int row, PlainValues page, RunLengthBitPackingHybridEncoder levels)
      throws IOException {
    Object value = values.get(row);
    levels.writeInt(value == null ? 0 : 1);
    if (value == null) {
      page.countNull();
    } else {
      page.add(value);
    }
  }

  @SuppressWarnings("deprecation") // Every reader knows this name of the encoding.
  private void writeDictionary(int[] rows, char[] codes, int entryCount) throws IOException {
    var entries = new PlainValues(column.getPrimitiveType());
    int[] idOfCode = collectEntries(rows, codes, entryCount, entries);
    int width = BytesUtils.getWidthFromMaxInt(Math.max(1, entries.count() - 1));
    RunLengthBitPackingHybridEncoder levels = encoder(1);
    RunLengthBitPackingHybridEncoder ids = encoder(width);
    for (int row : rows) {
      int id = idOfCode[codes[row]];
      levels.writeInt(id == NO_ID ? 0 : 1);
      if (id == NO_ID) {
        entries.countNull();
      } else {
        ids.writeInt(id);
      }
    }
    if (entries.count() == 0) {
      writePage(rows.length, levels, BytesInput.empty(), Encoding.PLAIN, entries.statistics());
      return;
    }
    BytesInput bytes = entries.bytes();
    int size = Math.toIntExact(bytes.size());
    file.writeDictionaryPage(
        new DictionaryPage(
            compressor.compress(bytes), size, entries.count(), Encoding.PLAIN_DICTIONARY));
    BytesInput data = BytesInput.concat(BytesInput.from(new byte[] {(byte) width}), ids.toBytes());
    writePage(rows.length, levels, data, Encoding.PLAIN_DICTIONARY, entries.statistics());
  }

  /**
   * Returns the id in the file of each code. A vector may have unused and repeated entries, and the
   * file gets neither. The first would leak removed rows, and Arrow's categories must be distinct.
   */
  private int[] collectEntries(int[] rows, char[] codes, int entryCount, PlainValues entries) {
    var idOfValue = new HashMap<Object, Integer>();
    var idOfCode = new int[entryCount];
    Arrays.fill(idOfCode, NO_ID);
    for (int row : rows) {
      // An entry that gives null is read again for each row, so that every error is counted.
      Object value = idOfCode[codes[row]] == NO_ID ? values.get(row) : null;
      if (value != null) {
        Integer known = idOfValue.putIfAbsent(value, entries.count());
        idOfCode[codes[row]] = known == null ? entries.count() : known;
        if (known == null) {
          entries.add(value);
        }
      }
    }
    return idOfCode;
  }

  /** A definition level is 1 for a value and 0 for a null. No column has repetition levels. */
  private void writePage(
      int rows,
      RunLengthBitPackingHybridEncoder definitionLevels,
      BytesInput data,
      Encoding encoding,
      Statistics<?> statistics)
      throws IOException {
    Interruption.check();
    BytesInput levels = definitionLevels.toBytes();
    BytesInput page = BytesInput.concat(BytesInput.fromInt((int) levels.size()), levels, data);
    file.writeDataPage(
        rows,
        Math.toIntExact(page.size()),
        compressor.compress(page),
        statistics,
        rows,
        Encoding.RLE,
        Encoding.RLE,
        encoding);
  }

  private static RunLengthBitPackingHybridEncoder encoder(int bitWidth) {
    return new RunLengthBitPackingHybridEncoder(
        bitWidth, INITIAL_BYTES, PlainValues.PAGE_BYTES, HeapByteBufferAllocator.getInstance());
  }
}
