package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.byLeniency;
import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.NUMBER;

import dev.irefine.model.cell.CellError;
import java.math.BigInteger;
import java.util.List;

/**
 * Divisibility and combinatorics. Arguments lose their fractions, and a result beyond 64 bits is an
 * error.
 */
final class CountingFunctions {
  private static final String SMALLER = "smaller numbers: its result must fit in 64 bits";
  private static final ParameterType<Long> COUNT =
      ParameterType.of(
          "a number that is not negative",
          value -> value instanceof Number n && n.longValue() >= 0 ? n.longValue() : null);

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "mod(x, y)",
                  "The remainder when x is divided by y, as whole numbers. It has the sign of x.")
              .example("mod(17, 5)", "2")
              .as(
                  NUMBER,
                  NUMBER,
                  (x, y) ->
                      y.longValue() == 0
                          ? new CellError("mod cannot divide by 0")
                          : x.longValue() % y.longValue()),
          byLeniency(
              lenient ->
                  function("gcd(x, y)", "The greatest common divisor.")
                      .example("gcd(12, 18)", "6.0")
                      .as(NUMBER, NUMBER, (x, y) -> gcd(x, y, lenient))),
          byLeniency(
              lenient ->
                  function("lcm(x, y)", "The least common multiple.")
                      .example("lcm(4, 6)", "12.0")
                      .as(NUMBER, NUMBER, (x, y) -> lcm(x, y, lenient))),
          function("fact(n)", "The factorial.")
              .example("fact(5)", "120")
              .needs(SMALLER)
              .as(COUNT, n -> factorial(n, 1)),
          function("factn(n, step)", "The product of n, n - step, n - 2 * step and so on.")
              .example("factn(9, 2)", "945")
              .needs(SMALLER)
              .as(
                  COUNT,
                  COUNT,
                  (n, step) ->
                      step == 0
                          ? new CellError("factn needs a step of 1 or more")
                          : factorial(n, step)),
          function("combin(n, k)", "The number of ways to choose k items out of n.")
              .example("combin(5, 2)", "10")
              .needs(SMALLER)
              .as(COUNT, COUNT, CountingFunctions::choose),
          function(
                  "multinomial(n...)",
                  "The number of ways to divide items into groups of these sizes.")
              .example("multinomial(1, 2, 2)", "30")
              .needs(SMALLER)
              .asMany(COUNT, 1, CountingFunctions::multinomial));

  private CountingFunctions() {}

  private static Number gcd(Number x, Number y, boolean lenient) {
    double decimal = roundedGcd(x.doubleValue(), y.doubleValue());
    return lenient ? decimal : WholeNumbers.refine(decimal, x, y, BigInteger::gcd);
  }

  private static Number lcm(Number x, Number y, boolean lenient) {
    double decimal = roundedLcm(x.doubleValue(), y.doubleValue());
    if (!lenient
        && decimal != 0
        && x instanceof Long a
        && y instanceof Long b
        && WholeNumbers.isLarge(x.doubleValue() * y.doubleValue())) {
      BigInteger first = BigInteger.valueOf(a);
      BigInteger second = BigInteger.valueOf(b);
      return WholeNumbers.result(first.multiply(second).abs().divide(first.gcd(second)));
    }
    return decimal;
  }

  private static double roundedGcd(double x, double y) {
    double a = Math.abs(x);
    double b = Math.abs(y);
    while (b > 0) {
      double remainder = a % b;
      a = b;
      b = remainder;
    }
    return Double.isNaN(b) ? b : a;
  }

  private static double roundedLcm(double x, double y) {
    return x == 0 || y == 0 ? 0 : Math.abs(x * y) / roundedGcd(x, y);
  }

  private static long factorial(long n, long step) {
    long product = 1;
    for (long factor = n; factor > 1; factor -= step) {
      product = Math.multiplyExact(product, factor);
    }
    return product;
  }

  /** Each partial result is a smaller binomial, so one that overflows ends the loop early. */
  private static long choose(long n, long k) {
    long ways = k <= n ? 1 : 0;
    for (long i = 1; i <= Math.min(k, n - k); i++) {
      BigInteger product = BigInteger.valueOf(ways).multiply(BigInteger.valueOf(n - i + 1));
      ways = product.divide(BigInteger.valueOf(i)).longValueExact();
    }
    return ways;
  }

  private static long multinomial(List<Long> sizes) {
    long items = 0;
    long ways = 1;
    for (long size : sizes) {
      items = Math.addExact(items, size);
      ways = Math.multiplyExact(ways, choose(items, size));
    }
    return ways;
  }
}
