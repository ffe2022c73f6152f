package dev.irefine.formats;

import dev.irefine.model.text.Numbers;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds out whether every text in a column can become a number without losing anything. */
public final class NumericColumnCheck implements Serializable {
  private static final long serialVersionUID = 1;

  /** An integer with no leading zero or plus sign. Those mark a code or a telephone number. */
  private static final Pattern INTEGER = Pattern.compile("-?(?:0|[1-9]\\d*+)");

  private static final Pattern DECIMAL =
      Pattern.compile("-?(?:0|[1-9]\\d{0,399})?(?:\\.\\d{1,400})?(?:[eE][-+]?\\d{1,3})?");

  /**
   * Text such as {@code 3E2}, which may just as well be a lab plate position or a hexadecimal code.
   */
  private static final Pattern BARE_EXPONENT = Pattern.compile("\\d++[eE]\\d++");

  /** Text such as {@code 1.1} or {@code 1.10}. As versions or section numbers, the two differ. */
  private static final Pattern TENTHS = Pattern.compile("\\d{1,3}\\.[1-9]0?");

  /** Text such as {@code 2.500}, which in much of the world is two and a half thousand. */
  private static final Pattern MAY_BE_GROUPED = Pattern.compile("-?[1-9]\\d{0,2}\\.\\d{3}");

  private final BitSet shortTenths = new BitSet();
  private final BitSet paddedTenths = new BitSet();
  private long numbers;
  private long others;
  private boolean hasDecimals;
  private @Nullable String firstOther;
  private @Nullable String bareExponent;
  private @Nullable String firstGrouped;

  /**
   * Parses a number. Returns null if the text may be a code, or if a cell would lose digits of it.
   */
  static @Nullable Number parseLossless(String text) {
    Number number = Numbers.parse(text);
    if (number == null) {
      return null;
    } else if (INTEGER.matcher(text).matches()) {
      return number instanceof Long ? number : null;
    }
    return DECIMAL.matcher(text).matches() && Numbers.keepsDigits(text, number.doubleValue())
        ? number
        : null;
  }

  public void add(String text) {
    Number number = parseLossless(text);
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
    } else if (MAY_BE_GROUPED.matcher(text).matches()) {
      firstGrouped = firstGrouped == null ? text : firstGrouped;
      return;
    }
    hasDecimals = true;
    if (TENTHS.matcher(text).matches()) {
      (text.endsWith("0") ? paddedTenths : shortTenths)
          .set((int) Math.round(10 * number.doubleValue()));
    }
  }

  public NumericColumnCheck merge(NumericColumnCheck later) {
    numbers += later.numbers;
    others += later.others;
    hasDecimals |= later.hasDecimals;
    firstOther = firstOther == null ? later.firstOther : firstOther;
    bareExponent = later.bareExponent == null ? bareExponent : later.bareExponent;
    firstGrouped = firstGrouped == null ? later.firstGrouped : firstGrouped;
    shortTenths.or(later.shortTenths);
    paddedTenths.or(later.paddedTenths);
    return this;
  }

  boolean isMostlyNumbers() {
    return numbers > 0 && numbers >= others;
  }

  /** An example of a text that stops the column from being converted, if there is one. */
  public Optional<String> counterexample() {
    return Optional.ofNullable(firstOther)
        .or(() -> Optional.ofNullable(hasDecimals ? null : bareExponent))
        .or(() -> Optional.ofNullable(hasDecimals ? null : firstGrouped))
        .or(
            () ->
                paddedTenths.stream()
                    .filter(shortTenths::get)
                    .mapToObj(tenths -> BigDecimal.valueOf(10L * tenths, 2).toString())
                    .findFirst());
  }
}
