package dev.irefine.grid.format;

import dev.irefine.grid.vector.TextBuilder;
import dev.irefine.grid.vector.Vector;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Turns records of text into one block of columns, and counts what does not fit. */
public final class TableBuilder {
  private final TextBuilder[] columns;
  private final LoadOptions.Cleaning cleaning;
  private int rows;
  private int emptyLines;
  private int blankRows;
  private int widest;

  public TableBuilder(int width, int maxRecords, LoadOptions.Cleaning cleaning) {
    this.columns = new TextBuilder[width];
    this.cleaning = cleaning;
    Arrays.setAll(columns, column -> new TextBuilder(maxRecords));
  }

  /** Fields past the width are left out, so a caller must check {@link #widest} afterwards. */
  public void add(Fields record) {
    if (cleaning.trims()) {
      record.trim();
    }
    if (record.size() == 0) {
      emptyLines++;
    } else if (!cleaning.keepsBlankRows() && record.isBlank()) {
      blankRows++;
    } else {
      rows++;
      widest = Math.max(widest, record.size());
      for (int i = 0; i < columns.length; i++) {
        record.copyTo(columns[i], i);
      }
    }
  }

  public List<Vector> build() {
    Stream<Vector> text = Arrays.stream(columns).map(TextBuilder::build);
    return (cleaning.guessesTypes() ? text.map(TypeGuess::apply) : text).toList();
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
}
