package dev.irefine.formats.excel;

import static java.util.stream.Collectors.joining;

import dev.irefine.engine.state.GridState;
import dev.irefine.formats.export.TextExport;
import dev.irefine.formats.export.ZipExport;
import dev.irefine.formats.export.ZipExport.Entry;
import dev.irefine.formats.sheet.SheetLayout;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellReference;

/**
 * Builds the zip entries of an exported workbook, which has one sheet with a bold, frozen header
 * row.
 */
final class XlsxPackage {
  private static final String XML =
      "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
  private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
  private static final String MAIN = SCHEMAS + "spreadsheetml/2006/main";
  private static final String LINK = SCHEMAS + "officeDocument/2006/relationships";

  private static final String TYPES =
      """
      <Types xmlns="%spackage/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="%2$s.sheet.main+xml"/>
      <Override PartName="/xl/worksheets/sheet1.xml" ContentType="%2$s.worksheet+xml"/>
      <Override PartName="/xl/styles.xml" ContentType="%2$s.styles+xml"/>
      </Types>
      """
          .formatted(SCHEMAS, "application/vnd.openxmlformats-officedocument.spreadsheetml");

  /**
   * Excel reserves the first two fills. {@link XlsxRows} refers to the cell formats by position.
   */
  private static final String STYLES =
      """
      <styleSheet xmlns="%s">
      <numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/><numFmt numFmtId="165" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>
      <fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
      <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
      <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
      <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
      <cellXfs count="5">
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
      <xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1" quotePrefix="1"/>
      <xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
      </cellXfs>
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
      </styleSheet>
      """
          .formatted(MAIN);

  private XlsxPackage() {}

  static ZipExport of(GridState grid, SheetLayout layout) {
    List<String> names = grid.names();
    return new ZipExport(
        List.of(
            new Entry("[Content_Types].xml", XML + TYPES),
            new Entry("_rels/.rels", links(link("officeDocument", "xl/workbook.xml"))),
            new Entry("xl/workbook.xml", XML + workbook(layout.name())),
            new Entry(
                "xl/_rels/workbook.xml.rels",
                links(link("worksheet", "worksheets/sheet1.xml") + link("styles", "styles.xml"))),
            new Entry("xl/styles.xml", XML + STYLES)),
        "xl/worksheets/sheet1.xml",
        new TextExport(
            XML + sheetStart(grid, layout) + new XlsxRows(names).header(),
            (block, exportWarnings) -> new XlsxRows(names).open(block, exportWarnings),
            "",
            "</sheetData></worksheet>\n"));
  }

  private static String links(String links) {
    return "%s<Relationships xmlns=\"%spackage/2006/relationships\">%s</Relationships>\n"
        .formatted(XML, SCHEMAS, links);
  }

  /** A relationship between parts. No part has two of one type, so the type serves as the id. */
  private static String link(String type, String target) {
    return "<Relationship Id=\"%s\" Type=\"%s/%s\" Target=\"%s\"/>"
        .formatted(type, LINK, type, target);
  }

  private static String workbook(String sheet) {
    var name = new StringBuilder();
    XlsxText.escape(sheet, name);
    return """
        <workbook xmlns="%s" xmlns:r="%s">
        <bookViews><workbookView/></bookViews>
        <sheets><sheet name="%s" sheetId="1" r:id="worksheet"/></sheets>
        </workbook>
        """
        .formatted(MAIN, LINK, name);
  }

  private static String sheetStart(GridState grid, SheetLayout layout) {
    List<Integer> widths = layout.widths();
    String columns =
        IntStream.rangeClosed(1, widths.size())
            .mapToObj(
                i ->
                    "<col min=\"%s\" max=\"%s\" width=\"%s\" customWidth=\"1\"/>"
                        .formatted(i, i, widths.get(i - 1)))
            .collect(joining());
    return """
        <worksheet xmlns="%s">
        <dimension ref="A1:%s%s"/>
        <sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
        <cols>%s</cols>
        <sheetData>
        """
        .formatted(
            MAIN,
            CellReference.convertNumToColString(widths.size() - 1),
            grid.rows().count() + 1,
            columns);
  }
}
