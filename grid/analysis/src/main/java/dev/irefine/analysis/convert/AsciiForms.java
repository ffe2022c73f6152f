package dev.irefine.analysis.convert;

import dev.irefine.model.text.Whitespace;

/**
 * Writes the digits, spaces and signs of any script as their ASCII forms. Unicode's compatibility
 * normalisation would not do, since it turns 10² into 102.
 */
final class AsciiForms {
  private static final String VARIANTS = "−–—‒‐‑﹣－＋，．／：（）％٪’‘′＄￥￡،";
  private static final String PLAIN = "--------+,./:()%%'''$¥£,";

  private AsciiForms() {}

  /** The trimmed text, without invisible characters such as the marks of writing direction. */
  static String of(String text) {
    if (isPlain(text)) {
      return text.trim();
    }
    var plain = new StringBuilder(text.length());
    text.codePoints()
        .filter(c -> Character.getType(c) != Character.FORMAT)
        .forEach(c -> plain.appendCodePoint(plain(c)));
    return plain.toString().trim();
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  private static int plain(int c) {
    if (Character.isDigit(c)) {
      return '0' + Character.digit(c, 10);
    } else if (Character.isBmpCodePoint(c) && Whitespace.is((char) c)) {
      return ' ';
    }
    int variant = VARIANTS.indexOf(c);
    return variant < 0 ? c : PLAIN.charAt(variant);
  }
}
