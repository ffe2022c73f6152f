package dev.irefine.grid.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers as {@link Long#valueOf} and then {@link Double#valueOf} do, without exceptions. */
public final class Numbers {
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\p{Nd}++");
  private static final Pattern REAL =
      Pattern.compile(
          "[-+]?(?:NaN|Infinity|(?:(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?"
              + "|0[xX](?:\\p{XDigit}++\\.?\\p{XDigit}*+|\\.\\p{XDigit}++)[pP][-+]?\\d++)[fFdD]?)");

  /**
   * So many digits fit a double exactly, as do these powers, so their quotient rounds correctly.
   */
  private static final int EXACT_DIGITS = 15;

  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private Numbers() {}

  /** A {@code Long}, a {@code Double}, or null if the text is not a number. */
  public static @Nullable Number parse(String text) {
    boolean negative = text.startsWith("-");
    long magnitude = 0;
    int digits = 0;
    int point = -1;
    for (int i = negative ? 1 : 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9' && digits < EXACT_DIGITS) {
        magnitude = magnitude * 10 + (c - '0');
        digits++;
      } else if (c == '.' && point < 0) {
        point = digits;
      } else {
        return canContinue(c, digits) ? parseUnusual(text) : null;
      }
    }
    if (digits == 0) {
      return null;
    } else if (point < 0) {
      return negative ? -magnitude : magnitude;
    }
    double real = magnitude / POWERS_OF_TEN[digits - point];
    return negative ? -real : real;
  }

  private static boolean canContinue(char c, int digits) {
    return c <= ' ' || Character.isDigit(c) || (digits == 0 ? "+NI" : "eExXfFdD").indexOf(c) >= 0;
  }

  private static @Nullable Number parseUnusual(String text) {
    if (WHOLE.matcher(text).matches()) {
      try {
        return Long.valueOf(text);
      } catch (NumberFormatException tooLarge) {
        return parseReal(text);
      }
    }
    return parseReal(text);
  }

  private static @Nullable Double parseReal(String text) {
    return REAL.matcher(text.trim()).matches() ? Double.valueOf(text) : null;
  }
}
