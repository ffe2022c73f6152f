package dev.irefine.formats.excel;

import dev.irefine.formats.error.HeapLimit;
import dev.irefine.formats.sheet.WorkbookFormat;
import dev.irefine.formats.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.OldExcelFormatException;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/**
 * Imports the binary workbooks of Excel 97 to 2003. A password-protected XLSX file uses the same
 * OLE2 container, so it is refused here too.
 */
public record XlsFormat() implements WorkbookFormat {
  private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0\u00A1\u00B1\u001A\u00E1";

  @Override
  public String name() {
    return "xls";
  }

  @Override
  public List<String> extensions() {
    return List.of("xls");
  }

  @Override
  public boolean recognises(Source source) {
    return source.startsWith(COMPOUND_FILE);
  }

  @Override
  public void read(Source source, Sheets sheets) throws IOException {
    HeapLimit.requireRoom(source.size(), "an XLS file");
    try (var file = new POIFSFileSystem(source.stream());
        InputStream workbook = file.createDocumentInputStream(workbookEntry(file, source))) {
      new XlsReader(sheets).read(new RecordFactoryInputStream(workbook, false));
    } catch (EncryptedDocumentException e) {
      throw source.refusal("it is protected by a password. Save a copy without one.");
    }
  }

  /**
   * Finds the workbook in the container. Word and Outlook files use the same container, and have
   * none.
   */
  private static String workbookEntry(POIFSFileSystem file, Source source) {
    try {
      return HSSFWorkbook.getWorkbookDirEntryName(file.getRoot());
    } catch (OldExcelFormatException e) {
      throw source.refusal("it is from Excel 95 or earlier. Open it and save it as XLSX.");
    } catch (IllegalArgumentException e) {
      throw source.refusal(
          "it is a document, not a spreadsheet. Copy its table into a spreadsheet, and load that.");
    }
  }
}
