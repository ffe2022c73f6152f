package dev.irefine.formats.parquet;

import dev.irefine.model.error.Interruption;
import dev.irefine.model.vector.Concatenation;
import dev.irefine.model.vector.ConstantVector;
import dev.irefine.model.vector.DictionaryVector;
import dev.irefine.model.vector.Vector;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column of a row group as vectors. The file's dictionary becomes that of the vectors, so
 * each of its entries is decoded only once.
 */
final class ColumnChunkReader {
  private final ColumnDescriptor column;
  private final PageReader pages;
  private final ColumnDecoder decoder;
  private final @Nullable Dictionary dictionary;

  /** The cells of the dictionary, and then one null. */
  private final Vector entries;

  private @Nullable PageCursor page;

  ColumnChunkReader(ColumnDescriptor column, PageReader pages, ColumnDecoder decoder)
      throws IOException {
    this.column = column;
    this.pages = pages;
    this.decoder = decoder;
    DictionaryPage stored = pages.readDictionaryPage();
    if (stored == null) {
      dictionary = null;
      entries = new ConstantVector(null, 1);
    } else {
      // The bytes of the stored page can be read only once.
      DictionaryPage copy = stored.copy();
      dictionary = copy.decode(column);
      PageCursor values = PageCursor.ofEntries(column, copy);
      entries = decoder.read(() -> values, values.rowsLeft());
    }
  }

  /** The next rows. A writer gives up its dictionary when that grows large, perhaps among them. */
  Vector read(int rows) throws IOException {
    var ids = new int[rows];
    int coded = 0;
    while (coded < rows && page().usesDictionary()) {
      coded = readIds(page(), ids, coded);
    }
    if (coded == 0) {
      return decoder.read(this::page, rows);
    }
    Vector first = entriesAt(Arrays.copyOf(ids, coded));
    return coded == rows
        ? first
        : Concatenation.of(List.of(first, decoder.read(this::page, rows - coded)));
  }

  /** Keeps only the entries in use, since the file's dictionary may serve many blocks. */
  private Vector entriesAt(int[] ids) {
    var codePlusOne = new int[entries.size()];
    var used = new int[Math.min(ids.length, entries.size())];
    var codes = new int[ids.length];
    int count = 0;
    for (int row = 0; row < ids.length; row++) {
      if (codePlusOne[ids[row]] == 0) {
        used[count] = ids[row];
        codePlusOne[ids[row]] = ++count;
      }
      codes[row] = codePlusOne[ids[row]] - 1;
    }
    Vector kept = entries.take(Arrays.copyOf(used, count));
    return count == ids.length ? kept : DictionaryVector.repeat(kept, codes);
  }

  /** Reads until the page or the array ends, and returns how far the array is filled. */
  private int readIds(PageCursor coded, int[] ids, int from) throws IOException {
    int nullId = entries.size() - 1;
    int to = from + Math.min(ids.length - from, coded.rowsLeft());
    for (int row = from; row < to; row++) {
      ids[row] =
          coded.advance()
              ? Objects.checkIndex(coded.values().readValueDictionaryId(), nullId)
              : nullId;
    }
    return to;
  }

  private PageCursor page() throws IOException {
    while (page == null || page.rowsLeft() <= 0) {
      Interruption.check();
      DataPage next = pages.readPage();
      if (next == null) {
        throw new IOException("a column has fewer rows than its row group");
      }
      page = PageCursor.of(column, next, dictionary);
    }
    return page;
  }
}
