package dev.irefine.formats;

import dev.irefine.model.text.Numbers;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whether every text of a column is a number that loses nothing by becoming one. */
final class NumberEvidence implements Serializable {
  private static final long serialVersionUID = 1;

  /** A leading zero or plus marks a code or a telephone number. */
  private static final Pattern WHOLE = Pattern.compile("-?(?:0|[1-9]\\d*+)");

  private static final Pattern DECIMAL =
      Pattern.compile("-?(?:0|[1-9]\\d{0,399})?(?:\\.\\d{1,400})?(?:[eE][-+]?\\d{1,3})?");

  /** Such as {@code 3E2}, which is as likely a well on a plate or a hexadecimal code. */
  private static final Pattern BARE_EXPONENT = Pattern.compile("\\d++[eE]\\d++");

  /** Such as {@code 1.1} and {@code 1.10}, which differ as versions or sections. */
  private static final Pattern TENTHS = Pattern.compile("\\d{1,3}\\.[1-9]0?");

  /** A double holds any number of so many digits. */
  private static final int SAFE_DIGITS = 15;

  private final BitSet shortTenths = new BitSet();
  private final BitSet paddedTenths = new BitSet();
  private long numbers;
  private long others;
  private boolean hasDecimals;
  private @Nullable String firstOther;
  private @Nullable String bareExponent;

  /** Null unless the text is plainly a number, and a cell can hold all its digits. */
  static @Nullable Number exactly(String text) {
    Number number = Numbers.parse(text);
    if (number == null) {
      return null;
    } else if (WHOLE.matcher(text).matches()) {
      return number instanceof Long ? number : null;
    }
    return DECIMAL.matcher(text).matches() && keepsDigits(text, number.doubleValue())
        ? number
        : null;
  }

  void add(String text) {
    Number number = exactly(text);
    if (number == null) {
      others++;
      firstOther = firstOther == null ? text : firstOther;
      return;
    }
    numbers++;
    if (number instanceof Long) {
      return;
    } else if (BARE_EXPONENT.matcher(text).matches()) {
      bareExponent = text;
      return;
    }
    hasDecimals = true;
    if (TENTHS.matcher(text).matches()) {
      (text.endsWith("0") ? paddedTenths : shortTenths)
          .set((int) Math.round(10 * number.doubleValue()));
    }
  }

  NumberEvidence merge(NumberEvidence later) {
    numbers += later.numbers;
    others += later.others;
    hasDecimals |= later.hasDecimals;
    firstOther = firstOther == null ? later.firstOther : firstOther;
    bareExponent = later.bareExponent == null ? bareExponent : later.bareExponent;
    shortTenths.or(later.shortTenths);
    paddedTenths.or(later.paddedTenths);
    return this;
  }

  boolean isMostlyNumbers() {
    return numbers > 0 && numbers >= others;
  }

  /** A text that keeps the column from being numbers. */
  Optional<String> obstacle() {
    return Optional.ofNullable(firstOther)
        .or(() -> Optional.ofNullable(hasDecimals ? null : bareExponent))
        .or(
            () ->
                paddedTenths.stream()
                    .filter(shortTenths::get)
                    .mapToObj(tenths -> BigDecimal.valueOf(10L * tenths, 2).toString())
                    .findFirst());
  }

  private static boolean keepsDigits(String text, double near) {
    if (!Double.isFinite(near)) {
      return false;
    } else if (text.length() <= SAFE_DIGITS && Math.abs(near) >= Double.MIN_NORMAL) {
      return true;
    }
    BigDecimal written = new BigDecimal(text).stripTrailingZeros();
    return new BigDecimal(near).round(new MathContext(written.precision())).compareTo(written) == 0;
  }
}
