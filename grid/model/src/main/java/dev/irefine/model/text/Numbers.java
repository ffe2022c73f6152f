package dev.irefine.model.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses and compares numbers, without throwing exceptions and without rounding a long. */
public final class Numbers {
  private static final Pattern WHOLE = Pattern.compile("[-+]?\\p{Nd}++");
  private static final String DECIMAL = "(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?";
  private static final Pattern REAL = Pattern.compile("[-+]?" + DECIMAL);
  private static final Pattern JAVA_REAL =
      Pattern.compile(
          "[-+]?(?:NaN|Infinity|(?:"
              + DECIMAL
              + "|0[xX](?:\\p{XDigit}++\\.?\\p{XDigit}*+|\\.\\p{XDigit}++)[pP][-+]?\\d++)[fFdD]?)");

  /**
   * A double holds this many digits exactly, and these powers of ten too, so dividing one by the
   * other rounds correctly.
   */
  private static final int EXACT_DIGITS = 15;

  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private Numbers() {}

  /**
   * A {@code Long}, a finite {@code Double}, or null if the text is not a number in decimal digits.
   * White space around it is ignored.
   */
  public static @Nullable Number parse(String text) {
    return parse(text, /* lenient= */ false);
  }

  /** Orders longs and doubles by their exact values. NaN comes last, and -0.0 equals 0. */
  public static int compare(Number left, Number right) {
    int rounded = Double.compare(left.doubleValue() + 0.0, right.doubleValue() + 0.0);
    if (rounded != 0 || !(left instanceof Long || right instanceof Long)) {
      return rounded;
    }
    return left instanceof Long a && right instanceof Long b
        ? Long.compare(a, b)
        : exact(left).compareTo(exact(right));
  }

  /** Whether a cell is a double that a long can stand for. */
  public static boolean isWholeDouble(@Nullable Object cell) {
    return cell instanceof Double real && Math.abs(real) < 0x1p63 && real == Math.rint(real);
  }

  /** One form for equal numbers: a whole double becomes a long. Any other cell stays as it is. */
  public static Object canonical(Object cell) {
    return isWholeDouble(cell) ? (Object) ((Double) cell).longValue() : cell;
  }

  /** Whether the double that is nearest to a decimal has every digit that was written. */
  public static boolean keepsDigits(String text, double near) {
    if (!Double.isFinite(near)) {
      return false;
    } else if (text.length() <= EXACT_DIGITS && Math.abs(near) >= Double.MIN_NORMAL) {
      return true;
    }
    BigDecimal written = new BigDecimal(text).stripTrailingZeros();
    return new BigDecimal(near).round(new MathContext(written.precision())).compareTo(written) == 0;
  }

  private static BigDecimal exact(Number number) {
    return number instanceof Long whole
        ? BigDecimal.valueOf(whole)
        : new BigDecimal(number.doubleValue());
  }

  /**
   * As {@link #parse(String)}, unless lenient.
   *
   * @param lenient whether to read it as OpenRefine does, by {@link Long#valueOf} and then {@link
   *     Double#valueOf}. That takes Java's own spellings too, such as {@code 12d} and {@code NaN}
   */
  public static @Nullable Number parse(String text, boolean lenient) {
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
        return canContinue(c, digits) ? parseUnusual(lenient ? text : text.trim(), lenient) : null;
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

  private static @Nullable Number parseUnusual(String text, boolean lenient) {
    if (WHOLE.matcher(text).matches()) {
      try {
        return Long.valueOf(text);
      } catch (NumberFormatException tooLarge) {
        return parseReal(text, lenient);
      }
    }
    return parseReal(text, lenient);
  }

  private static @Nullable Double parseReal(String text, boolean lenient) {
    if (!(lenient ? JAVA_REAL : REAL).matcher(text.trim()).matches()) {
      return null;
    }
    Double real = Double.valueOf(text);
    return lenient || Double.isFinite(real) ? real : null;
  }
}
