package dev.irefine.formats.ods;

import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.sheet.SheetNote;
import dev.irefine.formats.sheet.SheetRows;
import dev.irefine.formats.sheet.WorkbookFormat;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads one sheet. ODS stores equal neighbouring rows, columns or cells once, with a repeat count.
 */
final class OdsReader {
  private static final String REPEATED_COLUMNS = "number-columns-repeated";

  private final XmlCursor xml;
  private final OdsStyles styles;
  private final SheetRows sheet;
  private final List<String> columnStyles = new ArrayList<>();
  private long row;

  private OdsReader(XmlCursor xml, OdsStyles styles, SheetRows sheet) {
    this.xml = xml;
    this.styles = styles;
    this.sheet = sheet;
  }

  /** Reads the styles and the sheets of one document. */
  static void read(XmlCursor xml, OdsStyles styles, WorkbookFormat.Sheets sheets)
      throws IOException {
    while (xml.nextWithin(XmlCursor.DOCUMENT)) {
      if (!xml.is("body")) {
        styles.readStyle(xml);
      } else if (xml.nextWithin(xml.depth()) && xml.is("spreadsheet")) {
        readSheets(xml, styles, sheets);
      } else {
        throw new Refusal(
            "load",
            "it is a document, not a spreadsheet. Copy its table into a spreadsheet, and load that.");
      }
    }
  }

  private static void readSheets(XmlCursor xml, OdsStyles styles, WorkbookFormat.Sheets sheets)
      throws IOException {
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("table")) {
        SheetRows sheet =
            sheets.open(xml.attribute("name"), styles.ofSheet(xml.attribute("style-name")));
        new OdsReader(xml, styles, sheet).readSheet();
        sheet.end();
      } else {
        xml.skip(); // Tracked changes and links contain rows too.
      }
    }
  }

  private void readSheet() throws IOException {
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (!sheet.isWanted()) {
        xml.skipRest(depth);
        return;
      }
      switch (xml.name()) {
        case "table-column" -> readColumn();
        case "table-row" -> readRow();
        case "shapes" -> xml.skip();
        default -> {} // A group: its rows or columns come next.
      }
    }
  }

  private void readColumn() {
    String style = xml.attribute("default-cell-style-name");
    int count = Math.min(xml.number(REPEATED_COLUMNS, 1), FileLimits.COLUMNS - columnStyles.size());
    for (int i = 0; i < count; i++) {
      columnStyles.add(style);
    }
  }

  private void readRow() throws IOException {
    int repeats = xml.number("number-rows-repeated", 1);
    boolean hidden = xml.attribute("visibility").matches("collapse|filter");
    List<Run> runs = readCells();
    for (int i = 1; i < repeats && !runs.isEmpty() && sheet.isWanted(); i++) {
      for (Run run : runs) {
        put(run, row + i);
      }
    }
    sheet.note(SheetNote.HIDDEN_ROW, hidden && !runs.isEmpty() && sheet.isWanted() ? repeats : 0);
    row += repeats;
  }

  /** Adds the cells to the current row, and returns them in case the row is repeated. */
  private List<Run> readCells() throws IOException {
    var runs = new ArrayList<Run>();
    long column = 0;
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      long end = column + xml.number(REPEATED_COLUMNS, 1);
      if (xml.number("number-rows-spanned", 1) > 1) {
        sheet.note(SheetNote.MERGED_ROWS);
      }
      Object cell = OdsCell.read(xml, styles.padsWithZeros(styleAt(column)));
      if (cell != null && sheet.isWanted()) {
        var run = new Run(cell, column, end);
        put(run, row);
        runs.add(run);
      }
      column = end;
    }
    return runs;
  }

  private void put(Run run, long atRow) {
    for (long column = run.from; column < run.to && sheet.isWanted(); column++) {
      sheet.put(atRow, column, run.cell);
    }
  }

  private String styleAt(long column) {
    String own = xml.attribute("style-name");
    return own.isEmpty() && column < columnStyles.size() ? columnStyles.get((int) column) : own;
  }

  /** A cell that is repeated across a range of columns. */
  private record Run(Object cell, long from, long to) {}
}
