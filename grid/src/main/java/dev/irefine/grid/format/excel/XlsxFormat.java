package dev.irefine.grid.format.excel;

import dev.irefine.grid.format.Draft;
import dev.irefine.grid.format.ExportOptions;
import dev.irefine.grid.format.Exported;
import dev.irefine.grid.format.Exporter;
import dev.irefine.grid.format.FormatOption;
import dev.irefine.grid.format.Source;
import dev.irefine.grid.format.sheet.Sheet;
import dev.irefine.grid.format.sheet.SheetLayout;
import dev.irefine.grid.format.sheet.WorkbookFormat;
import dev.irefine.grid.format.sheet.WorkbookZip;
import dev.irefine.grid.format.sheet.Xml;
import dev.irefine.grid.state.GridState;
import java.io.IOException;
import java.util.List;

/** Excel's zipped XML. Its kin, such as XLSM, are known by their content. */
public record XlsxFormat() implements WorkbookFormat, Exporter {
  @Override
  public String name() {
    return "xlsx";
  }

  @Override
  public List<String> extensions() {
    return List.of("xlsx");
  }

  @Override
  public boolean recognises(Source source) {
    return WorkbookZip.holds(source, "_rels/.rels");
  }

  @Override
  public void read(Source source, Sheets sheets) throws IOException {
    try (var archive = new WorkbookZip(source)) {
      XlsxBook book = XlsxBook.read(archive);
      try (var strings = new SharedStrings(source, book.stringsPath())) {
        boolean whole = true;
        for (XlsxBook.Tab tab : book.tabs()) {
          Sheet sheet = sheets.open(tab.name(), tab.visibility());
          if (sheet.isWanted()) {
            try (Xml xml = archive.open(tab.path())) {
              whole &= new XlsxSheetReader(xml, book, strings, sheet).read();
            }
          }
          sheet.end();
        }
        if (whole) {
          strings.verify();
        }
      }
    }
  }

  @Override
  public List<FormatOption> exportOptions() {
    return List.of(SheetLayout.NAME);
  }

  @Override
  public Exported export(GridState grid, Draft draft, ExportOptions options) throws IOException {
    return XlsxPackage.of(grid, SheetLayout.of(grid, options)).write(grid, draft);
  }
}
