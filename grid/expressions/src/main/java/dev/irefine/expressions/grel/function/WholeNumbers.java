package dev.irefine.expressions.grel.function;

import java.math.BigInteger;
import java.util.function.BinaryOperator;

/** Keeps the digits that a function would lose by working in decimals. */
final class WholeNumbers {
  /** From here on, a decimal cannot hold every whole number. */
  private static final double EXACT_LIMIT = 0x1p53;

  private WholeNumbers() {}

  static boolean isLarge(double number) {
    return Math.abs(number) >= EXACT_LIMIT;
  }

  /**
   * The decimal result of x and y, worked out again if they are whole and it may have lost digits.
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

  /** A decimal, as such functions give, unless only a whole number holds it exactly. */
  static Number result(BigInteger exact) {
    if (isLarge(exact.doubleValue()) && exact.bitLength() < Long.SIZE) {
      return exact.longValue();
    }
    return exact.doubleValue();
  }
}
