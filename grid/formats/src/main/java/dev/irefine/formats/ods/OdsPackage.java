package dev.irefine.formats.ods;

import static java.util.stream.Collectors.joining;

import dev.irefine.formats.export.MarkupEscaper;
import dev.irefine.formats.export.TextExport;
import dev.irefine.formats.export.ZipExport;
import dev.irefine.formats.export.ZipExport.Entry;
import dev.irefine.formats.sheet.SheetLayout;
import java.util.List;

/**
 * Builds the zip entries of an exported spreadsheet, which has one sheet with a bold header row.
 */
final class OdsPackage {
  /** About the width of a digit in the usual font. */
  private static final int POINTS_PER_CHARACTER = 6;

  private static final String MANIFEST =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">
      <manifest:file-entry manifest:full-path="/" manifest:version="1.2" manifest:media-type="%s"/>
      <manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/>
      </manifest:manifest>
      """
          .formatted(OdsFormat.MEDIA_TYPE);

  private static final String DAY =
      """
      <number:year number:style="long"/><number:text>-</number:text>\
      <number:month number:style="long"/><number:text>-</number:text>\
      <number:day number:style="long"/>\
      """;
  private static final String TIME =
      """
      <number:text> </number:text><number:hours number:style="long"/><number:text>:</number:text>\
      <number:minutes number:style="long"/><number:text>:</number:text>\
      <number:seconds number:style="long"/>\
      """;

  private OdsPackage() {}

  static ZipExport of(List<String> names, SheetLayout layout) {
    return new ZipExport(
        List.of(
            new Entry("mimetype", OdsFormat.MEDIA_TYPE), new Entry(OdsFormat.MANIFEST, MANIFEST)),
        OdsFormat.CONTENT,
        new TextExport(
            start(layout) + new OdsRows(names).header(),
            (block, exportWarnings) -> new OdsRows(names).open(block, exportWarnings),
            "",
            "</table:table></office:spreadsheet></office:body></office:document-content>\n"));
  }

  private static String start(SheetLayout layout) {
    String widths =
        layout.widths().stream().distinct().map(OdsPackage::widthStyle).collect(joining());
    String columns =
        layout.widths().stream()
            .map(width -> "<table:table-column table:style-name=\"width" + width + "\"/>")
            .collect(joining());
    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <office:document-content office:version="1.2"
         xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
         xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
         xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
         xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
         xmlns:number="urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0"
         xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0">
        <office:automatic-styles>
        <number:date-style style:name="iso-day">%s</number:date-style>
        <number:date-style style:name="iso-moment">%s</number:date-style>
        <number:boolean-style style:name="true-false"><number:boolean/></number:boolean-style>
        <style:style style:name="day" style:family="table-cell" style:data-style-name="iso-day"/>
        <style:style style:name="moment" style:family="table-cell" style:data-style-name="iso-moment"/>
        <style:style style:name="truth" style:family="table-cell" style:data-style-name="true-false"/>
        <style:style style:name="header" style:family="table-cell"><style:text-properties fo:font-weight="bold"/></style:style>
        %s</office:automatic-styles>
        <office:body><office:spreadsheet><table:table table:name="%s">%s
        """
        .formatted(DAY, DAY + TIME, widths, MarkupEscaper.escape(layout.name()), columns);
  }

  private static String widthStyle(int characters) {
    return """
        <style:style style:name="width%s" style:family="table-column">\
        <style:table-column-properties style:column-width="%spt"/></style:style>
        """
        .formatted(characters, POINTS_PER_CHARACTER * characters);
  }
}
