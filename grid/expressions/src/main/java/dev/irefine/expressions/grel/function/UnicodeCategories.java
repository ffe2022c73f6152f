package dev.irefine.expressions.grel.function;

/** The names that {@code unicodeType} gives to Unicode's general categories. */
final class UnicodeCategories {
  private UnicodeCategories() {}

  static String name(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.UPPERCASE_LETTER -> "uppercase letter";
      case Character.LOWERCASE_LETTER -> "lowercase letter";
      case Character.TITLECASE_LETTER -> "titlecase letter";
      case Character.MODIFIER_LETTER -> "modifier letter";
      case Character.OTHER_LETTER -> "other letter";
      case Character.NON_SPACING_MARK -> "non spacing mark";
      case Character.ENCLOSING_MARK -> "enclosing mark";
      case Character.COMBINING_SPACING_MARK -> "combining spacing mark";
      case Character.DECIMAL_DIGIT_NUMBER -> "decimal digit number";
      case Character.LETTER_NUMBER -> "letter number";
      case Character.OTHER_NUMBER -> "other number";
      case Character.SPACE_SEPARATOR -> "space separator";
      case Character.LINE_SEPARATOR -> "line separator";
      case Character.PARAGRAPH_SEPARATOR -> "paragraph separator";
      case Character.CONTROL -> "control";
      case Character.FORMAT -> "format";
      case Character.PRIVATE_USE -> "private use";
      case Character.SURROGATE -> "surrogate";
      case Character.DASH_PUNCTUATION -> "dash punctuation";
      case Character.START_PUNCTUATION -> "start punctuation";
      case Character.END_PUNCTUATION -> "end punctuation";
      case Character.CONNECTOR_PUNCTUATION -> "connector punctuation";
      case Character.INITIAL_QUOTE_PUNCTUATION -> "initial quote punctuation";
      case Character.FINAL_QUOTE_PUNCTUATION -> "final quote punctuation";
      case Character.OTHER_PUNCTUATION -> "other punctuation";
      case Character.MATH_SYMBOL -> "math symbol";
      case Character.CURRENCY_SYMBOL -> "currency symbol";
      case Character.MODIFIER_SYMBOL -> "modifier symbol";
      case Character.OTHER_SYMBOL -> "other symbol";
      default -> "unassigned";
    };
  }
}
