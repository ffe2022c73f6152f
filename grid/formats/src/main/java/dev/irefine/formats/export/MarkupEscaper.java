package dev.irefine.formats.export;

/** Escapes text for HTML and XML. */
public final class MarkupEscaper {
  private MarkupEscaper() {}

  /** Appends a character so that it is text in an element or in a double-quoted attribute. */
  public static void escape(char next, StringBuilder to) {
    switch (next) {
      case '&' -> to.append("&amp;");
      case '<' -> to.append("&lt;");
      case '>' -> to.append("&gt;");
      case '"' -> to.append("&quot;");
      case '\r' -> to.append("&#13;"); // A parser would read a raw CR as LF.
      default -> to.append(next);
    }
  }

  public static String escape(String text) {
    var escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      escape(text.charAt(i), escaped);
    }
    return escaped.toString();
  }

  /** Whether XML 1.0 has no way to write the character. */
  public static boolean isForbidden(char next) {
    return next < ' ' ? next != '\t' && next != '\n' && next != '\r' : next >= 0xFFFE;
  }
}
