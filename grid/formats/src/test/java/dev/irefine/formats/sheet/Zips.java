package dev.irefine.formats.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Workbooks made of literal XML, for what no program at hand would write. */
final class Zips {
  private Zips() {}

  static Path xlsx(Path folder, String rows) throws IOException {
    return xlsx(folder, "<worksheet><sheetData>" + rows + "</sheetData></worksheet>", "");
  }

  /** With a prefix on the workbook's elements and absolute links, as .NET writes them. */
  static Path xlsx(Path folder, String sheet, String strings) throws IOException {
    return zip(
        folder.resolve("t.xlsx"),
        Map.of(
            "_rels/.rels",
            "<R><Relationship Id='a' Type='x/officeDocument' Target='/xl/workbook.xml'/></R>",
            "xl/_rels/workbook.xml.rels",
            "<R><Relationship Id='b' Type='x/worksheet' Target='/xl/Sheet.xml'/></R>",
            "xl/workbook.xml",
            "<x:workbook xmlns:x='x' xmlns:r='r'><x:sheet name='S' r:id='b'/></x:workbook>",
            "xl/sharedStrings.xml",
            "<sst>" + strings + "</sst>",
            "xl/sheet.xml",
            sheet));
  }

  static Path ods(Path folder, String rows) throws IOException {
    return zip(
        folder.resolve("t.ods"),
        Map.of(
            "META-INF/manifest.xml",
            "<manifest/>",
            "content.xml",
            "<d xmlns:o='urn:oasis:names:tc:opendocument:xmlns:office:1.0'><body><spreadsheet><table name='S'>"
                + rows
                + "</table></spreadsheet></body></d>"));
  }

  static Path zip(Path file, Map<String, String> entries) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }
}
