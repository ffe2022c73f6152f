package dev.irefine.formats.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.model.text.Utf8;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.TextBuilder;
import dev.irefine.model.vector.Vector;
import dev.irefine.model.vector.VectorBuilder;
import dev.irefine.model.vector.Vectors;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.PrimitiveType;
import org.jspecify.annotations.Nullable;

/** Makes vectors from the values of a column that is not nested. Text stays in UTF-8 throughout. */
final class ColumnDecoder {
  private final PrimitiveType type;
  private final LogicalTypes types;
  private final PrimitiveConverter converter;
  private @Nullable Object cell;

  ColumnDecoder(PrimitiveType type, LogicalTypes types) {
    this.type = type;
    this.types = types;
    converter = types.converter(type, value -> cell = value).asPrimitiveConverter();
  }

  Vector read(Pages pages, int rows) throws IOException {
    return LogicalTypes.isString(type) ? readText(pages, rows) : readCells(pages, rows);
  }

  private Vector readCells(Pages pages, int rows) throws IOException {
    var cells = new VectorBuilder(rows);
    for (int row = 0; row < rows; row++) {
      PageCursor page = pages.current();
      if (page.advance()) {
        cells.set(row, nextCell(page.values()));
      }
    }
    return cells.build();
  }

  private @Nullable Object nextCell(ValuesReader values) {
    switch (type.getPrimitiveTypeName()) {
      case BOOLEAN -> converter.addBoolean(values.readBoolean());
      case INT32 -> converter.addInt(values.readInteger());
      case INT64 -> converter.addLong(values.readLong());
      case FLOAT -> converter.addFloat(values.readFloat());
      case DOUBLE -> converter.addDouble(values.readDouble());
      case INT96, BINARY, FIXED_LEN_BYTE_ARRAY -> converter.addBinary(values.readBytes());
    }
    return cell;
  }

  private Vector readText(Pages pages, int rows) throws IOException {
    var texts = new TextBuilder(rows, Vectors.WORTHWHILE_ENTRIES);
    var empty = new BitSet();
    for (int row = 0; row < rows; ) {
      PageCursor page = pages.current();
      int count = Math.min(rows - row, page.rowsLeft());
      if (page.texts().isPresent()) {
        addTogether(page, count, texts, empty, row);
      } else {
        addOneByOne(page, count, texts, empty, row);
      }
      row += count;
    }
    return empty.isEmpty() ? texts.build() : withEmptyStrings(texts.build(), empty);
  }

  private static void addTogether(
      PageCursor page, int count, TextBuilder texts, BitSet empty, int firstRow)
      throws IOException {
    PlainTexts plain = page.texts().orElseThrow();
    var bounds = new int[2 * count];
    for (int i = 0; i < count; i++) {
      if (page.advance()) {
        bounds[2 * i] = plain.nextStart();
        bounds[2 * i + 1] = plain.end();
        if (bounds[2 * i] == bounds[2 * i + 1]) {
          empty.set(firstRow + i);
        }
      }
    }
    texts.addAll(plain.utf8(), bounds, count);
  }

  private void addOneByOne(
      PageCursor page, int count, TextBuilder texts, BitSet empty, int firstRow)
      throws IOException {
    for (int i = 0; i < count; i++) {
      boolean hasValue = page.advance();
      byte[] utf8 = hasValue ? utf8Of(page.values().readBytes()) : new byte[0];
      if (hasValue && utf8.length == 0) {
        empty.set(firstRow + i);
      }
      texts.addAll(utf8, new int[] {0, utf8.length}, 1);
    }
  }

  private byte[] utf8Of(Binary value) {
    if (value.length() <= FileLimits.CELL_CHARACTERS) {
      byte[] bytes = value.getBytesUnsafe();
      if (Utf8.isValid(bytes)) {
        return bytes;
      }
    }
    String text = (String) types.text(value);
    if (text.length() > FileLimits.CELL_CHARACTERS) {
      throw FileLimits.cellTooLong("in \"" + types.values().column() + "\"");
    }
    return text.getBytes(UTF_8);
  }

  /** A {@link TextBuilder} makes them null, but Parquet tells the two apart. */
  private static Vector withEmptyStrings(Vector texts, BitSet empty) {
    int size = texts.size();
    int[] rows = IntStream.range(0, size).map(row -> empty.get(row) ? size : row).toArray();
    return Concatenation.of(List.of(texts, new ConstantVector("", 1))).take(rows);
  }

  /** The pages that the rows come from. */
  @FunctionalInterface
  interface Pages {
    /** The page that holds the next row. */
    PageCursor current() throws IOException;
  }
}
