package dev.irefine.formats.parquet;

import static org.apache.parquet.column.ValuesType.DEFINITION_LEVEL;
import static org.apache.parquet.column.ValuesType.VALUES;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.jspecify.annotations.Nullable;

/** Steps through the rows of one page, of a column that is neither nested nor repeated. */
final class PageCursor {
  private final Encoding encoding;
  private final Levels levels;
  private final ValuesReader values;
  private final Optional<PlainTexts> texts;
  private int rowsLeft;

  private PageCursor(
      ColumnDescriptor column,
      int rows,
      Levels levels,
      Encoding encoding,
      ByteBufferInputStream data,
      @Nullable Dictionary dictionary)
      throws IOException {
    this.encoding = encoding;
    this.levels = column.getMaxDefinitionLevel() == 0 ? () -> 1 : levels;
    rowsLeft = rows;
    if (encoding.usesDictionary() && dictionary == null) {
      throw new IOException("a column lacks its dictionary");
    }
    ByteBuffer bytes = data.slice(data.available());
    texts =
        encoding == Encoding.PLAIN && LogicalTypes.isString(column.getPrimitiveType())
            ? PlainTexts.of(bytes, rows)
            : Optional.empty();
    values =
        encoding.usesDictionary()
            ? encoding.getDictionaryBasedValuesReader(column, VALUES, dictionary)
            : encoding.getValuesReader(column, VALUES);
    values.initFromPage(rows, ByteBufferInputStream.wrap(bytes));
  }

  static PageCursor of(ColumnDescriptor column, DataPage page, @Nullable Dictionary dictionary)
      throws IOException {
    int rows = page.getValueCount();
    if (page instanceof DataPageV2 second) {
      var levels =
          new RunLengthBitPackingHybridDecoder(1, second.getDefinitionLevels().toInputStream());
      ByteBufferInputStream data = second.getData().toInputStream();
      return new PageCursor(
          column, rows, levels::readInt, second.getDataEncoding(), data, dictionary);
    }
    var first = (DataPageV1) page;
    ByteBufferInputStream data = first.getBytes().toInputStream();
    ValuesReader levels = first.getDlEncoding().getValuesReader(column, DEFINITION_LEVEL);
    levels.initFromPage(rows, data);
    return new PageCursor(
        column, rows, levels::readInteger, first.getValueEncoding(), data, dictionary);
  }

  /** The entries of a dictionary, which are plain values, and then one null. */
  static PageCursor ofEntries(ColumnDescriptor column, DictionaryPage page) throws IOException {
    int size = page.getDictionarySize();
    var row = new int[1];
    Levels levels = () -> row[0]++ < size ? 1 : 0;
    var optional = new ColumnDescriptor(column.getPath(), column.getPrimitiveType(), 0, 1);
    return new PageCursor(
        optional, size + 1, levels, Encoding.PLAIN, page.getBytes().toInputStream(), null);
  }

  int rowsLeft() {
    return rowsLeft;
  }

  boolean usesDictionary() {
    return encoding.usesDictionary();
  }

  /** Moves to the next row, and says whether it has a value. The caller must then read that. */
  boolean advance() throws IOException {
    rowsLeft--;
    return levels.next() == 1;
  }

  ValuesReader values() {
    return values;
  }

  /** A faster way to the same {@link #values}, for a page of well-formed plain text. */
  Optional<PlainTexts> texts() {
    return texts;
  }

  /** The definition levels of the rows: 1 for a value, and 0 for a null. */
  @FunctionalInterface
  private interface Levels {
    int next() throws IOException;
  }
}
