package dev.irefine.formats.ods;

import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.MarkupEscaper;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TextExport;
import dev.irefine.formats.sheet.SheetCells;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows as ODS XML. Each cell has its displayed text too, since some programs read only that.
 */
record OdsRows(List<String> names) {

  String header() {
    var xml = new StringBuilder("<table:table-row>");
    for (String name : names) {
      if (isUnwritable(name)) {
        throw controlCharacter("the name of column " + (names.indexOf(name) + 1));
      }
      text(name, xml.append("<table:table-cell table:style-name=\"header\" "));
    }
    return xml.append("</table:table-row>\n").toString();
  }

  TextExport.RowText open(RowBlock block, ExportWarnings exportWarnings) {
    return (row, xml) -> {
      xml.append("<table:table-row>");
      for (int column = 0; column < block.columns().size(); column++) {
        Object value = SheetCells.fit(block.cell(row, column), exportWarnings);
        if ((value instanceof String || value instanceof CellError)
            && isUnwritable(value.toString())) {
          throw controlCharacter(block.place(row, names.get(column)));
        }
        cell(value, xml);
      }
      xml.append("</table:table-row>\n");
    };
  }

  private void cell(@Nullable Object value, StringBuilder xml) {
    if (value == null) {
      xml.append("<table:table-cell/>");
      return;
    }
    String shown = value.toString();
    xml.append("<table:table-cell ");
    if (value instanceof Number) {
      xml.append("office:value-type=\"float\" office:value=\"").append(shown);
    } else if (value instanceof Boolean) {
      xml.append("table:style-name=\"truth\" office:value-type=\"boolean\" ");
      xml.append("office:boolean-value=\"").append(shown);
      shown = shown.toUpperCase(Locale.ROOT); // pandas reads only TRUE as true.
    } else if (value instanceof LocalDateTime date) {
      boolean day = date.toLocalTime().equals(LocalTime.MIDNIGHT);
      shown = date.format(day ? DateTimeFormatter.ISO_DATE : DateTimeFormatter.ISO_DATE_TIME);
      xml.append("table:style-name=\"").append(day ? "day" : "moment");
      xml.append("\" office:value-type=\"date\" office:date-value=\"").append(shown);
    } else {
      text(shown, xml);
      return;
    }
    content(shown, xml.append("\">"));
  }

  /**
   * Writes a text cell. Text with a tab or a CR also goes in an attribute, as LibreOffice drops
   * those from paragraphs.
   */
  private void text(String text, StringBuilder xml) {
    xml.append("office:value-type=\"string");
    if (text.indexOf('\t') >= 0 || text.indexOf('\r') >= 0) {
      xml.append("\" office:string-value=\"");
      xml.append(MarkupEscaper.escape(text).replace("\t", "&#9;").replace("\n", "&#10;"));
    }
    content(text, xml.append("\">"));
  }

  private static boolean isUnwritable(String text) {
    return text.chars().anyMatch(next -> MarkupEscaper.isForbidden((char) next));
  }

  private static Refusal controlCharacter(String place) {
    return new Refusal(
        "export",
        place
            + " holds a control character, which ODS cannot store. Export XLSX, or replace it with value.replace(/\\p{C}/, \" \").");
  }

  /**
   * Writes the displayed text. Programs collapse white space, so only a single space between words
   * is written as it is.
   */
  private static void content(String text, StringBuilder xml) {
    xml.append("<text:p>");
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (next == '\n') {
        xml.append("</text:p><text:p>");
      } else if (next == '\t') {
        xml.append("<text:tab/>");
      } else if (next == ' ' && !isBetweenWords(text, at)) {
        xml.append("<text:s/>");
      } else {
        MarkupEscaper.escape(next, xml);
      }
    }
    xml.append("</text:p></table:table-cell>");
  }

  private static boolean isBetweenWords(String text, int at) {
    return at > 0
        && text.charAt(at - 1) > ' '
        && at + 1 < text.length()
        && text.charAt(at + 1) > ' ';
  }
}
