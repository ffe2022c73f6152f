package dev.irefine.formats.excel;

import dev.irefine.formats.export.MarkupEscaper;
import dev.irefine.formats.sheet.XmlCursor;
import java.io.IOException;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes text in XLSX, which escapes the characters that XML forbids, as in {@code
 * _x0001_}.
 */
final class XlsxText {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private XlsxText() {}

  /** Reads the text of the current element, without Japanese phonetic guides. */
  static String read(XmlCursor xml) throws IOException {
    var text = new StringBuilder();
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("t")) {
        xml.appendText(text);
      } else if (xml.is("rPh")) {
        xml.skip();
      }
    }
    return unescape(text.toString());
  }

  static String unescape(String text) {
    return text.contains("_x")
        ? ESCAPE
            .matcher(text)
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        Character.toString(HexFormat.fromHexDigits(escape.group(1)))))
        : text;
  }

  /** Appends text, escaped for use in an element or an attribute. */
  static void escape(String text, StringBuilder to) {
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (MarkupEscaper.isForbidden(next) || (next == '_' && mayStartEscape(text, at))) {
        to.append("_x").append(HexFormat.of().withUpperCase().toHexDigits(next)).append('_');
      } else {
        MarkupEscaper.escape(next, to);
      }
    }
  }

  /**
   * Whether literal text looks like an escape. The closing underscore is not required, because
   * escaping the next character could supply one.
   */
  private static boolean mayStartEscape(String text, int at) {
    return text.startsWith("_x", at)
        && at + 6 < text.length()
        && text.substring(at + 2, at + 6).chars().allMatch(HexFormat::isHexDigit);
  }
}
