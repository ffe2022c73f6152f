package dev.irefine.formats.ods;

import dev.irefine.formats.sheet.SheetRows;
import dev.irefine.formats.sheet.SheetValues;
import dev.irefine.formats.sheet.XmlCursor;
import dev.irefine.model.cell.CellError;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads one cell. Its typed value is in attributes, and its displayed text is in paragraph
 * elements.
 */
final class OdsCell {
  private static final String OFFICE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0";
  private static final String LIBREOFFICE =
      "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0";

  /** LibreOffice turns Excel's booleans into these formulas, and saves their results as numbers. */
  private static final Map<String, Boolean> BOOLEAN_FORMULAS =
      Map.of("of:=TRUE()", true, "of:=FALSE()", false);

  private OdsCell() {}

  /** Reads the cell at the cursor and moves to its end. Returns null for an empty cell. */
  static @Nullable Object read(XmlCursor xml, boolean padsWithZeros) throws IOException {
    String type = xml.attribute(OFFICE, "value-type");
    boolean error = xml.attribute(LIBREOFFICE, "value-type").equals("error");
    String formula = xml.attribute("formula");
    Object value =
        error
            ? null
            : BOOLEAN_FORMULAS.containsKey(formula)
                ? BOOLEAN_FORMULAS.get(formula)
                : typed(xml, type);
    if (value != null && !(padsWithZeros && value instanceof Long whole && whole >= 0)) {
      xml.skip();
      return value;
    }
    StringBuilder shown = paragraphs(xml);
    if (shown == null) {
      return value == null && !formula.isEmpty() && type.isEmpty() ? SheetRows.UNCALCULATED : value;
    }
    return error ? new CellError(shown.toString()) : shown.isEmpty() ? value : shown.toString();
  }

  private static @Nullable Object typed(XmlCursor xml, String type) {
    boolean number = type.equals("float") || type.equals("percentage") || type.equals("currency");
    String value = xml.attribute(OFFICE, number ? "value" : type + "-value");
    if (value.isEmpty()) {
      return null;
    }
    return switch (type) {
      case "string" -> value;
      case "date" -> SheetValues.orText(value, SheetValues::date);
      case "time" ->
          SheetValues.orText(value, text -> SheetValues.formatTime(Duration.parse(text)));
      case "boolean" -> SheetValues.bool(value);
      default -> SheetValues.orText(value, SheetValues::number);
    };
  }

  /**
   * The displayed text, or null if there is none. Paragraphs in comments and drawings are skipped.
   */
  private static @Nullable StringBuilder paragraphs(XmlCursor xml) throws IOException {
    StringBuilder text = null;
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("p") || xml.is("h")) {
        text = text == null ? new StringBuilder() : text.append('\n');
        paragraph(xml, text);
      } else {
        xml.skip();
      }
    }
    return text;
  }

  private static void paragraph(XmlCursor xml, StringBuilder text) throws IOException {
    for (int depth = xml.depth(); xml.nextAfterText(depth, text); ) {
      switch (xml.name()) {
        case "s" -> {
          int spaces = xml.number("c", 1);
          XmlCursor.requireRoom(text, spaces);
          text.append(" ".repeat(spaces));
        }
        case "tab" -> text.append('\t');
        case "line-break" -> text.append('\n');
        case "annotation", "ruby-text" -> xml.skip();
        default -> {} // A span or a link: its text comes next.
      }
    }
  }
}
