package dev.irefine.expressions.grel;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Writes values as GREL source. */
public final class GrelLiterals {
  private GrelLiterals() {}

  /** A string literal that stands for exactly {@code text}. */
  public static String string(String text) {
    return string(text, '"');
  }

  /** A literal for a string, a finite number, a boolean or null, safe beside any operator. */
  static String of(@Nullable Object value) {
    if (value instanceof String text) {
      return string(text);
    } else if (value instanceof Double number) {
      // OpenRefine misreads an exponent.
      String digits = BigDecimal.valueOf(number).toPlainString();
      return "(" + digits + (digits.contains(".") ? ")" : ".0)");
    }
    return value instanceof Long ? "(" + value + ")" : String.valueOf(value);
  }

  static String string(String text, char quote) {
    String escaped =
        text.replace("\\", "\\\\")
            .replace(String.valueOf(quote), "\\" + quote)
            .replace("\n", "\\n")
            .replace("\r", "\\r")
            .replace("\t", "\\t");
    return quote + escaped + quote;
  }
}
