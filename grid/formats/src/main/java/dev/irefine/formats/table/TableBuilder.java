package dev.irefine.formats.table;

import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.vector.TextBuilder;
import dev.irefine.model.vector.Vector;
import java.util.Arrays;
import java.util.List;

/**
 * Turns records of text into one block of columns, and counts the records that it drops.
 *
 * <p>Records are buffered in a batch, which is then added one column at a time. That keeps the
 * column's dictionary in the CPU cache, and helps branch prediction.
 */
public final class TableBuilder {
  private static final int BATCH_CELLS = 1 << 16;

  /** For all the columns together. An entry takes up to 128 bytes until the block is built. */
  private static final int DICTIONARY_ENTRIES = 500_000;

  private final TextBuilder[] columns;
  private final LoadOptions.Cleaning cleaning;

  /** For each column, the start and the end of each waiting cell. */
  private final int[][] bounds;

  private final int maxRecords;
  private final int batchRows;
  private byte[] utf8 = {};
  private int waiting;
  private int rows;
  private int emptyLines;
  private int blankRows;
  private int widest;

  public TableBuilder(int width, int maxRecords, LoadOptions.Cleaning cleaning) {
    this.columns = new TextBuilder[width];
    this.cleaning = cleaning;
    this.maxRecords = maxRecords;
    this.batchRows = Math.max(1, Math.min(maxRecords, BATCH_CELLS / Math.max(1, width)));
    this.bounds = new int[width][2 * batchRows];
    Arrays.setAll(columns, column -> new TextBuilder(maxRecords, DICTIONARY_ENTRIES / width));
  }

  /**
   * Adds a record, whose bytes must not change afterwards. Fields beyond the table's width and rows
   * beyond its most are dropped, so the caller must check {@link #widest} and {@link #rows} at the
   * end.
   */
  public void add(RecordFields record) {
    if (cleaning.trims()) {
      record.trim();
    }
    if (record.size() == 0) {
      emptyLines++;
    } else if (!cleaning.keepsBlankRows() && record.isBlank()) {
      blankRows++;
    } else if (++rows <= maxRecords) {
      widest = Math.max(widest, record.size());
      enqueue(record);
    }
  }

  public List<Vector> build() {
    flush();
    return Arrays.stream(columns).map(TextBuilder::build).toList();
  }

  public int rows() {
    return rows;
  }

  public int emptyLines() {
    return emptyLines;
  }

  /** The records dropped because they held nothing but white space. */
  public int blankRows() {
    return blankRows;
  }

  /** The most fields in any row. */
  public int widest() {
    return widest;
  }

  private void enqueue(RecordFields record) {
    if (waiting == batchRows || record.utf8() != utf8) {
      flush();
      utf8 = record.utf8();
    }
    for (int column = 0; column < bounds.length; column++) {
      bounds[column][2 * waiting] = record.start(column);
      bounds[column][2 * waiting + 1] = record.end(column);
    }
    waiting++;
  }

  private void flush() {
    for (int column = 0; column < columns.length; column++) {
      columns[column].addAll(utf8, bounds[column], waiting);
    }
    waiting = 0;
  }
}
