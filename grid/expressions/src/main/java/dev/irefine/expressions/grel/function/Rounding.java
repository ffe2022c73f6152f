package dev.irefine.expressions.grel.function;

import dev.irefine.model.cell.CellError;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleToLongFunction;

/** The functions {@code round}, {@code floor} and {@code ceil}. */
final class Rounding {
  /** No double has a digit further from the decimal point than this. */
  private static final int MAX_PLACES = 400;

  private static final ParameterType<Long> PLACES =
      ParameterType.instance("a whole number", Long.class).or(0L);

  static final List<FunctionDefinition> ALL =
      List.of(
          FunctionBuilder.byLeniency(
              lenient ->
                  lenient
                      ? toWhole("round", "", "", "", Math::round, lenient)
                      : FunctionBuilder.function(
                              "round(x, places?)",
                              "The nearest whole number, or the nearest number with so many decimal"
                                  + " places. Halves go up. With -2 places, it rounds to hundreds.")
                          .example("round(2.675, 2)", "2.68")
                          .as(ParameterType.NUMBER, PLACES, Rounding::round)),
          FunctionBuilder.byLeniency(
              lenient ->
                  toWhole(
                      "floor", "Rounds down.", "-2.5", "-3", x -> (long) Math.floor(x), lenient)),
          FunctionBuilder.byLeniency(
              lenient ->
                  toWhole("ceil", "Rounds up.", "2.1", "3", x -> (long) Math.ceil(x), lenient)));

  private Rounding() {}

  private static FunctionDefinition toWhole(
      String name,
      String help,
      String input,
      String result,
      DoubleToLongFunction code,
      boolean lenient) {
    return FunctionBuilder.function(name + "(x)", help)
        .example(name + "(" + input + ")", result)
        .as(
            ParameterType.NUMBER,
            x -> {
              if (x instanceof Long) {
                return x;
              }
              return lenient || fitsLong(x) ? code.applyAsLong(x.doubleValue()) : tooLarge(name);
            });
  }

  /** Rounds the digits that a table shows. The double that is nearest to 2.675 is just below it. */
  private static Object round(Number x, long places) {
    if (places >= 0 && x instanceof Long) {
      return x;
    } else if (places == 0 || !Double.isFinite(x.doubleValue())) {
      return fitsLong(x) ? Math.round(x.doubleValue()) : tooLarge("round");
    }
    var digits = new BigDecimal(x.toString());
    BigDecimal rounded =
        digits.setScale(
            (int) Math.max(-MAX_PLACES, Math.min(MAX_PLACES, places)),
            digits.signum() < 0 ? RoundingMode.HALF_DOWN : RoundingMode.HALF_UP);
    if (places > 0) {
      return rounded.doubleValue();
    }
    return fitsLong(rounded) ? rounded.longValue() : tooLarge("round");
  }

  private static boolean fitsLong(Number x) {
    return Math.abs(x.doubleValue()) < 0x1p63;
  }

  private static CellError tooLarge(String name) {
    return new CellError(name + " needs a number that fits a whole number of 64 bits");
  }
}
