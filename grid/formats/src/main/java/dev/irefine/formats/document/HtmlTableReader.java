package dev.irefine.formats.document;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.irefine.formats.error.FileLimits;
import dev.irefine.formats.sheet.SheetNote;
import dev.irefine.formats.sheet.SheetRows;
import dev.irefine.formats.sheet.WorkbookFormat;
import dev.irefine.formats.text.LineRange;
import dev.irefine.formats.text.TextReader;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.error.Interruption;
import dev.irefine.model.error.Refusal;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/** Reads one table of a web page. jsoup's streaming parser hands over each row as it ends. */
final class HtmlTableReader {
  /** The HTML standard's limits. */
  private static final int MAX_COLSPAN = 1_000;

  private static final int MAX_ROWSPAN = 65_534;

  /** The text of a table inside a cell stays in that cell, up to this many rows. */
  private static final int MAX_INNER_ROWS = 20;

  private static final CellError INNER_TABLE = new CellError("a table, which --sheet can load");

  /** Marks a line break, since jsoup turns every kind of white space into a space. */
  private static final String BREAK = "\u2028";

  /** What a browser does not show, such as the key by which a page sorts its rows. */
  private static final String HIDDEN = "[hidden], [style~=(?i)display\\s*:\\s*none]";

  private final SheetRows sheet;
  private final boolean isInner;

  /** For each column that a cell from above spans, the first row below that cell. */
  private final Map<Integer, Long> spannedUntil = new HashMap<>();

  /** A browser shows these rows last, although HTML 4 puts them before the body. */
  private final List<Element> footer = new ArrayList<>();

  private long row;
  private @Nullable Element rowGroup;

  private HtmlTableReader(SheetRows sheet, boolean isInner) {
    this.sheet = sheet;
    this.isInner = isInner;
  }

  static void read(LineRange page, WorkbookFormat.Sheets sheets) throws IOException {
    var tables = new IdentityHashMap<Element, HtmlTableReader>();
    try (TextReader text = page.reader();
        var parser = new StreamParser(Parser.htmlParser()).parse(new BufferedReader(text), "")) {
      for (Element row = parser.selectNext("tr"); row != null; row = parser.selectNext("tr")) {
        Interruption.check();
        text.startValue();
        List<Element> parents = row.parents();
        if (parents.size() > FileLimits.NESTING) {
          throw new Refusal(
              "load",
              "it is nested deeper than the limit of "
                  + FileLimits.NESTING
                  + " levels. Check that it is a file of data.");
        }
        // Outer tables are opened first, so that the sheets are in the page's order.
        HtmlTableReader innermost = null;
        for (Element parent : Lists.reverse(parents)) {
          if (parent.nameIs("table")) {
            if (!tables.containsKey(parent)) {
              SheetRows sheet =
                  sheets.open(nameOf(parent, tables.size() + 1), WorkbookFormat.Visibility.SHOWN);
              tables.put(parent, new HtmlTableReader(sheet, innermost != null));
            }
            innermost = tables.get(parent);
          }
        }
        if (innermost != null && parents.get(0).nameIs("tfoot")) {
          innermost.footer.add(row);
        } else if (innermost != null) {
          innermost.add(row);
        }
      }
    }
    if (tables.isEmpty()) {
      throw new Refusal(
          "load", "it is a web page with no table. Look on the page for a link to its data.");
    }
    for (HtmlTableReader table : tables.values()) {
      table.footer.forEach(table::add);
      table.sheet.end();
    }
  }

  private static String nameOf(Element table, int number) {
    Element first = table.firstElementChild();
    String caption = first != null && first.nameIs("caption") ? first.text() : "";
    return caption.isEmpty() ? "Table " + number : StringUtils.abbreviate(caption, 60);
  }

  private void add(Element tr) {
    if (!Objects.equals(tr.parent(), rowGroup)) {
      // No cell spans past the end of a table's head or body.
      spannedUntil.clear();
      rowGroup = tr.parent();
    }
    sheet.note(SheetNote.HIDDEN_ROW, tr.attributesSize() > 0 && tr.is(HIDDEN) ? 1 : 0);
    int column = 0;
    for (Element cell : sheet.isWanted() ? tr.children() : List.<Element>of()) {
      if (cell.nameIs("td") || cell.nameIs("th")) {
        while (spannedUntil.getOrDefault(column, 0L) > row) {
          column++;
        }
        column += add(cell, column);
      }
    }
    if (++row > MAX_INNER_ROWS || !isInner) {
      requireNonNull(tr.closest("table")).attr("data-dropped", true);
      while (tr.previousSibling() != null) {
        requireNonNull(tr.previousSibling()).remove();
      }
      tr.remove();
    }
  }

  /** Most cells give no span, and parsing the empty text would cost each an exception. */
  private static int span(Element cell, String attribute) {
    return cell.hasAttr(attribute) ? NumberUtils.toInt(cell.attr(attribute).strip(), 1) : 1;
  }

  /** Returns how many columns the cell spans. */
  private int add(Element cell, int column) {
    if (column >= FileLimits.COLUMNS) {
      throw FileLimits.tooManyColumns();
    }
    int columns = Math.min(Math.max(span(cell, "colspan"), 1), MAX_COLSPAN);
    int given = span(cell, "rowspan");
    int rows = given == 0 ? MAX_ROWSPAN : Math.min(given, MAX_ROWSPAN);
    if (rows > 1) {
      sheet.note(SheetNote.MERGED_ROWS);
      IntStream.range(column, column + columns).forEach(one -> spannedUntil.put(one, row + rows));
    }
    boolean holdsTable = cell.childrenSize() > 0 && cell.selectFirst("table[data-dropped]") != null;
    sheet.put(row, column, holdsTable ? INNER_TABLE : textOf(cell));
    return columns;
  }

  private static String textOf(Element cell) {
    if (cell.childrenSize() == 0) {
      return cell.text();
    }
    cell.children().select(HIDDEN).remove();
    cell.getElementsByTag("br").forEach(lineBreak -> lineBreak.replaceWith(new TextNode(BREAK)));
    return cell.text().replaceAll(" ?" + BREAK + " ?", "\n").strip();
  }
}
