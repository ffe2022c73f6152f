package dev.irefine.formats.excel;

import dev.irefine.formats.sheet.WorkbookFormat.Visibility;
import dev.irefine.formats.sheet.WorkbookZip;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/**
 * The metadata of an XLSX file: everything outside its sheets.
 *
 * @param styles indexed by a cell's style number
 * @param stringsPath the path of the shared string table, which may not exist
 * @param needsRecalculation whether the file asks for its formulas to be recalculated on opening
 */
record XlsxWorkbook(
    List<Tab> tabs,
    DateSystem dateSystem,
    List<NumberStyle> styles,
    String stringsPath,
    boolean needsRecalculation) {
  record Tab(String name, Visibility visibility, String path) {}

  static XlsxWorkbook read(WorkbookZip archive) throws IOException {
    String path = Relationships.of(archive, "").ofType("officeDocument").orElse("xl/workbook.xml");
    if (path.endsWith(".bin")) {
      throw new Refusal("load", "it is a binary workbook, XLSB. Save it as XLSX.");
    }
    Relationships links = Relationships.of(archive, path);
    var tabs = new ArrayList<Tab>();
    DateSystem dateSystem = DateSystem.OF_1900;
    boolean needsRecalculation = false;
    try (XmlCursor xml = archive.open(path)) {
      if (!xml.nextWithin(XmlCursor.DOCUMENT) || !xml.is("workbook")) {
        throw new Refusal(
            "load",
            "it is a document, not a spreadsheet. Copy its table into a spreadsheet, and load that.");
      }
      while (xml.nextWithin(XmlCursor.DOCUMENT)) {
        if (xml.is("workbookPr") && xml.isTrue("date1904")) {
          dateSystem = DateSystem.OF_1904;
        } else if (xml.is("calcPr")) {
          needsRecalculation = xml.isTrue("fullCalcOnLoad");
        } else if (xml.is("sheet") && links.byId.containsKey(xml.attribute("id"))) {
          tabs.add(
              new Tab(
                  XlsxText.unescape(xml.attribute("name")),
                  Visibility.hiddenIf(xml.attribute("state").matches("hidden|veryHidden")),
                  links.byId.getOrDefault(xml.attribute("id"), "")));
        }
      }
    }
    Optional<String> styles = links.ofType("styles").filter(archive::has);
    return new XlsxWorkbook(
        tabs,
        dateSystem,
        styles.isPresent() ? styles(archive, styles.get()) : List.of(),
        links.ofType("sharedStrings").orElse("xl/sharedStrings.xml"),
        needsRecalculation);
  }

  NumberStyle style(int index) {
    return index >= 0 && index < styles.size() ? styles.get(index) : NumberStyle.Plain.NUMBER;
  }

  /**
   * Reads the cell styles. It looks only in {@code numFmts} and {@code cellXfs}, since conditional
   * formats have elements of the same names.
   */
  private static List<NumberStyle> styles(WorkbookZip archive, String path) throws IOException {
    var codes = new HashMap<Integer, String>();
    var ids = new ArrayList<Integer>();
    try (XmlCursor xml = archive.open(path)) {
      while (xml.nextWithin(XmlCursor.DOCUMENT)) {
        int depth = xml.depth();
        if (xml.is("numFmts")) {
          while (xml.nextWithin(depth, "numFmt")) {
            codes.put(xml.number("numFmtId", 0), xml.attribute("formatCode"));
          }
        } else if (xml.is("cellXfs")) {
          while (xml.nextWithin(depth, "xf")) {
            ids.add(xml.number("numFmtId", 0));
          }
        }
      }
    }
    return ids.stream().map(id -> NumberStyle.of(id, codes)).toList();
  }

  /** The relationships of one part: the paths of the parts that it refers to. */
  private record Relationships(Map<String, String> byId, Map<String, String> byType) {
    static Relationships of(WorkbookZip archive, String part) throws IOException {
      var links = new Relationships(new HashMap<>(), new HashMap<>());
      String folder = FilenameUtils.getPath(part);
      try (XmlCursor xml =
          archive.open(folder + "_rels/" + FilenameUtils.getName(part) + ".rels")) {
        while (xml.nextWithin(XmlCursor.DOCUMENT, "Relationship")) {
          String target = xml.attribute("Target");
          String path = target.startsWith("/") ? target.substring(1) : folder + target;
          String normal = Optional.ofNullable(FilenameUtils.normalize(path, true)).orElse(path);
          links.byId.put(xml.attribute("Id"), normal);
          links.byType.put(FilenameUtils.getName(xml.attribute("Type")), normal);
        }
      }
      return links;
    }

    Optional<String> ofType(String type) {
      return Optional.ofNullable(byType.get(type));
    }
  }
}
