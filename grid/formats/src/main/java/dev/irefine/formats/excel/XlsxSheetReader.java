package dev.irefine.formats.excel;

import dev.irefine.formats.sheet.SheetNote;
import dev.irefine.formats.sheet.SheetRows;
import dev.irefine.formats.sheet.SheetValues;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.model.cell.CellError;
import java.io.IOException;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads the XML of one sheet. A row or a cell without an address follows the previous one. */
record XlsxSheetReader(XmlCursor xml, XlsxWorkbook book, SharedStrings strings, SheetRows sheet) {
  /** Returns whether the sheet was read to its end. */
  boolean read() throws IOException {
    while (sheet.isWanted() && xml.nextWithin(XmlCursor.DOCUMENT)) {
      if (xml.is("sheetData")) {
        readRows();
      } else if (xml.is("mergeCell") && !xml.attribute("ref").matches("\\D+(\\d+)(:\\D+\\1)?")) {
        sheet.note(SheetNote.MERGED_ROWS);
      }
    }
    return sheet.isWanted();
  }

  private void readRows() throws IOException {
    int row = 0;
    for (int depth = xml.depth(); sheet.isWanted() && xml.nextWithin(depth, "row"); ) {
      row = xml.number("r", row + 1);
      boolean hidden = xml.isTrue("hidden");
      if (readCells(row - 1) && hidden) {
        sheet.note(SheetNote.HIDDEN_ROW);
      }
    }
  }

  /** Reads the cells of a row, and returns whether any has a value. */
  private boolean readCells(int row) throws IOException {
    boolean filled = false;
    long column = -1;
    for (int depth = xml.depth(); xml.nextWithin(depth, "c"); ) {
      String address = xml.attribute("r");
      column = address.isEmpty() ? column + 1 : columnOf(address);
      Object cell = readCell();
      sheet.put(row, column, cell);
      filled |= cell != null;
    }
    return filled;
  }

  private @Nullable Object readCell() throws IOException {
    String type = xml.attribute("t");
    String style = xml.attribute("s");
    var value = new StringBuilder();
    String inline = null;
    boolean formula = false;
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      switch (xml.name()) {
        case "v" -> xml.appendText(value);
        case "is" -> inline = XlsxText.read(xml);
        case "f" -> formula = true;
        default -> xml.skip();
      }
    }
    if (inline != null) {
      return inline;
    } else if (value.isEmpty()) {
      // Only a formula that returns text can have an empty result.
      return formula && !type.equals("str") ? SheetRows.UNCALCULATED : null;
    } else if (formula && book.needsRecalculation() && "0".contentEquals(value)) {
      return SheetRows.UNCALCULATED; // XlsxWriter writes 0 for every result.
    }
    return cell(type, value.toString(), style);
  }

  /** Converts a value to its declared type. A value that does not fit the type stays text. */
  private @Nullable Object cell(String type, String value, String style) throws IOException {
    return switch (type) {
      case "", "n" ->
          SheetValues.orText(
              value, text -> styleOf(style).read(SheetValues.number(text), book.dateSystem()));
      case "s" -> strings.get(NumberUtils.toInt(value.strip(), -1));
      case "b" -> SheetValues.bool(value);
      case "e" -> new CellError(value);
      case "d" -> SheetValues.orText(value, SheetValues::date);
      default -> XlsxText.unescape(value);
    };
  }

  /** Most cells name no style, and parsing the empty text would cost each an exception. */
  private NumberStyle styleOf(String index) {
    return book.style(index.isEmpty() ? 0 : NumberUtils.toInt(index));
  }

  /**
   * The column index of an address such as {@code AB12}. Four letters already exceed the column
   * limit.
   */
  private static long columnOf(String address) {
    long column = 0;
    for (int at = 0; at < Math.min(address.length(), 4) && address.charAt(at) >= 'A'; at++) {
      column = 26 * column + (Character.toUpperCase(address.charAt(at)) - 'A' + 1);
    }
    return column - 1;
  }
}
