package dev.irefine.formats.excel;

import dev.irefine.formats.export.ExportWarnings;
import dev.irefine.formats.export.RowBlock;
import dev.irefine.formats.export.TextExport;
import dev.irefine.formats.sheet.SheetCells;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Words;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellReference;

/** Writes rows as worksheet XML. Strings are inline, so that tasks need no shared string table. */
final class XlsxRows {
  private static final int MAX_CHARACTERS = 32_767;
  private static final Set<String> ERRORS =
      Set.of("#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A");

  private final List<String> names;
  private final List<String> letters;

  /** The cell formats of {@link XlsxPackage}, as attributes. */
  private enum Style {
    PLAIN(""),
    HEADER(" s=\"1\""),
    DATE(" s=\"2\""),
    DATE_TIME(" s=\"3\""),
    /** Keeps a cell text when it is edited, as if it had been typed after an apostrophe. */
    QUOTED(" s=\"4\"");

    private final String attribute;

    Style(String attribute) {
      this.attribute = attribute;
    }
  }

  XlsxRows(List<String> names) {
    this.names = names;
    this.letters =
        IntStream.range(0, names.size()).mapToObj(CellReference::convertNumToColString).toList();
  }

  String header() {
    var xml = new StringBuilder("<row r=\"1\">");
    for (int column = 0; column < names.size(); column++) {
      text(1, column, names.get(column), Style.HEADER, xml);
    }
    return xml.append("</row>\n").toString();
  }

  TextExport.RowText open(RowBlock block, ExportWarnings exportWarnings) {
    long[] line = {block.before() + 1};
    return (row, xml) -> {
      xml.append("<row r=\"").append(++line[0]).append("\">");
      for (int column = 0; column < names.size(); column++) {
        Object value = SheetCells.fit(block.cell(row, column), exportWarnings);
        if (value != null) {
          cell(line[0], column, value, xml);
        }
      }
      xml.append("</row>\n");
    };
  }

  private void cell(long line, int column, Object value, StringBuilder xml) {
    if (value instanceof Number) {
      start(line, column, Style.PLAIN, xml).append("><v>").append(value);
    } else if (value instanceof Boolean flag) {
      start(line, column, Style.PLAIN, xml).append(" t=\"b\"><v>").append(flag ? 1 : 0);
    } else if (value instanceof LocalDateTime date) {
      Style style = date.toLocalTime().equals(LocalTime.MIDNIGHT) ? Style.DATE : Style.DATE_TIME;
      start(line, column, style, xml).append("><v>").append(DateSystem.OF_1900.daysTo(date));
    } else if (value instanceof CellError error && ERRORS.contains(error.message())) {
      start(line, column, Style.PLAIN, xml).append(" t=\"e\"><v>").append(error.message());
    } else {
      String text = value.toString();
      boolean plain = text.isEmpty() || Character.isLetter(text.charAt(0));
      text(line, column, text, plain ? Style.PLAIN : Style.QUOTED, xml);
      return;
    }
    xml.append("</v></c>");
  }

  private void text(long line, int column, String text, Style style, StringBuilder xml) {
    if (text.length() > MAX_CHARACTERS) {
      throw new Refusal(
          "export",
          "%s has %s, and a cell of XLSX holds %s. Shorten it, or export ODS, CSV or Parquet."
              .formatted(
                  line == 1
                      ? "the name of column " + (column + 1)
                      : "\"" + names.get(column) + "\" in exported row " + Words.number(line - 1),
                  Words.count(text.length(), "character"),
                  Words.number(MAX_CHARACTERS)));
    }
    boolean padded = text.trim().length() < text.length() || text.indexOf('\n') >= 0;
    start(line, column, style, xml)
        .append(" t=\"inlineStr\"><is>")
        .append(padded ? "<t xml:space=\"preserve\">" : "<t>");
    XlsxText.escape(text, xml);
    xml.append("</t></is></c>");
  }

  private StringBuilder start(long line, int column, Style style, StringBuilder xml) {
    xml.append("<c r=\"").append(letters.get(column)).append(line);
    return xml.append('"').append(style.attribute);
  }
}
