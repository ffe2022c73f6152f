package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.byLeniency;
import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.NUMBER;
import static java.math.BigInteger.ONE;

import com.google.common.math.BigIntegerMath;
import com.google.common.math.LongMath;
import dev.irefine.model.cell.CellError;
import dev.irefine.model.text.Numbers;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Functions of real numbers. They return doubles, unless a double would lose digits of a whole
 * number.
 */
final class MathFunctions {
  static final List<FunctionDefinition> ALL =
      List.of(
          whole(
              "even",
              "Rounds up to an even number.",
              "2.5",
              "4.0",
              x -> roundUp(x, 0),
              x -> x.testBit(0) ? x.add(ONE) : x),
          whole(
              "odd",
              "Rounds up to an odd number.",
              "3.5",
              "5.0",
              x -> roundUp(x, 1),
              x -> x.setBit(0)),
          whole("abs", "The absolute value.", "-3", "3.0", Math::abs, BigInteger::abs),
          extreme("min", "The smaller of two numbers.", "1.0", Math::min, -1),
          extreme("max", "The larger of two numbers.", "3.0", Math::max, 1),
          byLeniency(
              lenient ->
                  function("quotient(x, y)", "x divided by y, rounded down.")
                      .example("quotient(7, 2)", "3.0")
                      .as(NUMBER, NUMBER, (x, y) -> quotient(x, y, lenient))),
          byLeniency(
              lenient ->
                  function("pow(x, y)", "x to the power y.")
                      .example("pow(2, 10)", "1024.0")
                      .as(NUMBER, NUMBER, (x, y) -> power(x, y, lenient))),
          unary("exp", "e to the power x.", "0", "1.0", Math::exp),
          unary("ln", "The natural logarithm.", "1", "0.0", Math::log),
          unary("log", "The logarithm to base 10.", "1000", "3.0", Math::log10),
          unary("sin", "The sine of an angle in radians.", "PI / 2", "1.0", Math::sin),
          unary("cos", "The cosine of an angle in radians.", "PI", "-1.0", Math::cos),
          unary("tan", "The tangent of an angle in radians.", "0", "0.0", Math::tan),
          unary("asin", "The inverse sine, in radians.", "0", "0.0", Math::asin),
          unary("acos", "The inverse cosine, in radians.", "1", "0.0", Math::acos),
          unary("atan", "The inverse tangent, in radians.", "0", "0.0", Math::atan),
          binary(
              "atan2",
              "The angle in radians whose tangent is x / y.",
              "0, -1",
              "3.141592653589793",
              Math::atan2),
          unary("sinh", "The hyperbolic sine.", "0", "0.0", Math::sinh),
          unary("cosh", "The hyperbolic cosine.", "0", "1.0", Math::cosh),
          unary("tanh", "The hyperbolic tangent.", "50", "1.0", Math::tanh),
          unary("degrees", "Radians as degrees.", "PI", "180.0", Math::toDegrees),
          unary("radians", "Degrees as radians.", "180", "3.141592653589793", Math::toRadians),
          function(
                  "random(from?, to?)",
                  "A random decimal from 0 up to 1, or between the two numbers given. If both are whole, the result is whole and can be either end.")
              .example("random(1, 6) <= 6", "true")
              .withContext(
                  0, 2, (context, count) -> arguments -> random(context.random(), arguments)),
          function("randomNumber(from?, to?)", "Another name for random.")
              .example("randomNumber() < 1", "true")
              .withContext(
                  0, 2, (context, count) -> arguments -> random(context.random(), arguments)));

  private MathFunctions() {}

  private static FunctionDefinition whole(
      String name,
      String help,
      String input,
      String result,
      DoubleUnaryOperator code,
      UnaryOperator<BigInteger> exact) {
    return byLeniency(
        lenient ->
            function(name + "(x)", help)
                .example(name + "(" + input + ")", result)
                .as(
                    NUMBER,
                    x -> {
                      double decimal = code.applyAsDouble(x.doubleValue());
                      return lenient
                          ? decimal
                          : WholeNumbers.refine(decimal, x, x, (a, same) -> exact.apply(a));
                    }));
  }

  /**
   * @param direction 1 to take the larger, and -1 the smaller
   */
  private static FunctionDefinition extreme(
      String name, String help, String result, DoubleBinaryOperator code, int direction) {
    return byLeniency(
        lenient ->
            function(name + "(x, y)", help)
                .example(name + "(3, 1)", result)
                .as(
                    NUMBER,
                    NUMBER,
                    (x, y) -> {
                      double decimal = code.applyAsDouble(x.doubleValue(), y.doubleValue());
                      if (lenient || !WholeNumbers.isLarge(decimal)) {
                        return decimal;
                      }
                      return Numbers.compare(x, y) * direction >= 0 ? x : y;
                    }));
  }

  private static Number quotient(Number x, Number y, boolean lenient) {
    double decimal = Math.floor(x.doubleValue() / y.doubleValue());
    return lenient
        ? decimal
        : WholeNumbers.refine(
            decimal, x, y, (a, b) -> BigIntegerMath.divide(a, b, RoundingMode.FLOOR));
  }

  private static Number power(Number x, Number y, boolean lenient) {
    double decimal = Math.pow(x.doubleValue(), y.doubleValue());
    return lenient || !WholeNumbers.isLarge(decimal)
        ? decimal
        : WholeNumbers.refine(decimal, x, y, (a, b) -> a.pow(b.intValue()));
  }

  private static FunctionDefinition unary(
      String name, String help, String input, String result, DoubleUnaryOperator code) {
    return function(name + "(x)", help)
        .example(name + "(" + input + ")", result)
        .as(NUMBER, x -> code.applyAsDouble(x.doubleValue()));
  }

  private static FunctionDefinition binary(
      String name, String help, String inputs, String result, DoubleBinaryOperator code) {
    return function(name + "(x, y)", help)
        .example(name + "(" + inputs + ")", result)
        .as(NUMBER, NUMBER, (x, y) -> code.applyAsDouble(x.doubleValue(), y.doubleValue()));
  }

  private static double roundUp(double x, int parity) {
    double whole = Math.ceil(x);
    return Math.abs(whole % 2) == parity ? whole : whole + 1;
  }

  private static Object random(RandomGenerator random, @Nullable Object[] bounds) {
    if (bounds.length == 0) {
      return random.nextDouble();
    } else if (bounds.length == 2
        && bounds[0] instanceof Number from
        && bounds[1] instanceof Number to
        && from.doubleValue() < to.doubleValue()
        && Double.isFinite(to.doubleValue() - from.doubleValue())) {
      if (from instanceof Long && to instanceof Long) {
        // The upper bound is exclusive, so Long.MAX_VALUE itself cannot be drawn.
        return random.nextLong(from.longValue(), LongMath.saturatedAdd(to.longValue(), 1));
      }
      return random.nextDouble(from.doubleValue(), to.doubleValue());
    }
    return new CellError("random needs no arguments, or two finite numbers with the smaller first");
  }
}
