package dev.irefine.formats.excel;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.sheet.SheetLayout;
import dev.irefine.formats.sheet.SheetRows;
import dev.irefine.formats.sheet.WorkbookFormat;
import dev.irefine.formats.sheet.WorkbookZip;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.formats.source.Source;
import dev.irefine.formats.spi.AtomicFile;
import dev.irefine.formats.spi.ExportOptions;
import dev.irefine.formats.spi.ExportResult;
import dev.irefine.formats.spi.Exporter;
import dev.irefine.formats.spi.FormatOption;
import java.io.IOException;
import java.util.List;

/** Imports and exports XLSX. Related formats, such as XLSM, are recognised by their content. */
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
      XlsxWorkbook book = XlsxWorkbook.read(archive);
      try (var strings = new SharedStrings(source, book.stringsPath())) {
        boolean whole = true;
        for (XlsxWorkbook.Tab tab : book.tabs()) {
          SheetRows sheet = sheets.open(tab.name(), tab.visibility());
          if (sheet.isWanted()) {
            try (XmlCursor xml = archive.open(tab.path())) {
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
  public ExportResult export(GridState grid, AtomicFile output, ExportOptions options)
      throws IOException {
    return XlsxPackage.of(grid, SheetLayout.of(grid, options)).write(grid, output);
  }
}
