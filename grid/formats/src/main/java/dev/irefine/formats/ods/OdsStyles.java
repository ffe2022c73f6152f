package dev.irefine.formats.ods;

import dev.irefine.formats.sheet.WorkbookFormat.Visibility;
import dev.irefine.formats.sheet.XmlCursor;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What the importer needs from styles: which sheets are hidden, and which numbers are padded with
 * zeros.
 */
final class OdsStyles {
  private final Set<String> hiddenSheets = new HashSet<>();
  private final Set<String> paddedFormats = new HashSet<>();
  private final Map<String, String> formatOfStyle = new HashMap<>();

  /** Reads the element at the cursor, if it is a style. */
  void readStyle(XmlCursor xml) throws IOException {
    String name = xml.attribute("name");
    int depth = xml.depth();
    if (xml.is("number-style") || xml.is("text-style")) {
      if (isPadded(xml)) {
        paddedFormats.add(name);
      }
    } else if (xml.is("style")) {
      String own = xml.attribute("data-style-name");
      String inherited = formatOfStyle.getOrDefault(xml.attribute("parent-style-name"), "");
      formatOfStyle.put(name, own.isEmpty() ? inherited : own);
      while (xml.nextWithin(depth, "table-properties")) {
        if (xml.attribute("display").equals("false")) {
          hiddenSheets.add(name);
        }
      }
    }
  }

  Visibility ofSheet(String style) {
    return Visibility.hiddenIf(hiddenSheets.contains(style));
  }

  /** Whether a cell's style pads whole numbers with zeros, as for a postal code. */
  boolean padsWithZeros(String style) {
    return paddedFormats.contains(formatOfStyle.getOrDefault(style, ""));
  }

  /**
   * Whether the number style at the cursor pads with zeros and has no unit after the digits. A
   * format with several sections maps to one style for each.
   */
  private boolean isPadded(XmlCursor xml) throws IOException {
    boolean padded = false;
    boolean hasUnit = false;
    boolean mapsToPadded = false;
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("number")) {
        padded =
            xml.number("min-integer-digits", 1) > 1
                && xml.number("decimal-places", 0) == 0
                && !xml.isTrue("grouping");
      } else if (xml.is("map")) {
        mapsToPadded |= paddedFormats.contains(xml.attribute("apply-style-name"));
      } else if (xml.is("text")) {
        var text = new StringBuilder();
        xml.appendText(text);
        hasUnit |= padded && !text.toString().isBlank();
      }
    }
    return (padded && !hasUnit) || mapsToPadded;
  }
}
