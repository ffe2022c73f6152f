package dev.irefine.expressions.grel.function;

import java.math.BigInteger;
import java.util.function.BinaryOperator;

/** Keeps results exact for longs that are too large for a double. */
final class WholeNumbers {
  /** From this magnitude on, a double cannot hold every whole number. */
  private static final double EXACT_LIMIT = 0x1p53;

  private WholeNumbers() {}

  static boolean isLarge(double number) {
    return Math.abs(number) >= EXACT_LIMIT;
  }

  /**
   * The double result, or an exact recomputation if x and y are longs and the double may have lost
   * digits.
   */
  static Number refine(double decimal, Number x, Number y, BinaryOperator<BigInteger> exact) {
    if (x instanceof Long a
        && y instanceof Long b
        && (isLarge(decimal) || isLarge(x.doubleValue()) || isLarge(y.doubleValue()))
        && Math.abs(decimal) <= 0x1p64) {
      return result(exact.apply(BigInteger.valueOf(a), BigInteger.valueOf(b)));
    }
    return decimal;
  }

  /** The result as a double, as GREL's functions give, unless only a long holds it exactly. */
  static Number result(BigInteger exact) {
    if (isLarge(exact.doubleValue()) && exact.bitLength() < Long.SIZE) {
      return exact.longValue();
    }
    return exact.doubleValue();
  }
}
