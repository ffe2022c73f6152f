package dev.irefine.analysis.profile;

/** The shapes of texts, in which {@code 9} stands for a digit and {@code A} for a capital. */
public final class ValuePatterns {
  private static final int MAX_LENGTH = 40;

  private ValuePatterns() {}

  /**
   * Such as {@code AA-9999} for {@code AB-1234}. A run of small or caseless letters is one {@code
   * a}, so that words of any length share a pattern.
   */
  public static String of(String text) {
    return pattern(text, "a");
  }

  /** The same with every run written once: {@code A-9} for {@code AB-1234}. */
  public static String coarse(String text) {
    return pattern(text, "aA9");
  }

  private static String pattern(String text, String collapsed) {
    var pattern = new StringBuilder();
    int previous = -1;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int symbol = symbol(text.codePointAt(i));
      if (symbol != previous || collapsed.indexOf(symbol) < 0) {
        if (pattern.length() >= MAX_LENGTH) {
          return pattern + "…";
        }
        pattern.appendCodePoint(symbol);
      }
      previous = symbol;
    }
    return pattern.toString();
  }

  private static int symbol(int c) {
    return switch (Character.getType(c)) {
      case Character.DECIMAL_DIGIT_NUMBER -> '9';
      case Character.UPPERCASE_LETTER, Character.TITLECASE_LETTER -> 'A';
      case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK -> 'a';
      default -> Character.isLetter(c) ? 'a' : c;
    };
  }
}
