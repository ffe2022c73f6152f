package dev.irefine.expressions.grel;

import static dev.irefine.expressions.grel.FakeGrid.evaluate;
import static dev.irefine.expressions.grel.FakeGrid.evaluateLeniently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.model.cell.CellError;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeNumbersTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"12d", "3F", "1e5f", "0x1p3", "NaN", "Infinity", "1e999", "12345678901234567891"})
  void onlyALenientStepTakesThisForANumber(String text) {
    assertThat(evaluate("value.toNumber()", text)).isInstanceOf(CellError.class);
    assertThat(evaluateLeniently("value.toNumber()", text)).isEqualTo(Double.valueOf(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ' 9007199254740993 '.toNumber()    | 9007199254740993
          '9007199254740993.00'.toNumber()   | 9007199254740993
          '100000000000000000000'.toNumber() | 1.0E20
          max(value, 1.5)                    | 9007199254740993
          [max(3, 1), min(value, 5)]         | [3.0, 5.0]
          value > 9007199254740992.0         | true
          value == 9007199254740992.0        | false
          [abs(0 - value), odd(value)]       | [9007199254740993, 9007199254740993]
          even(value)                        | 9007199254740994
          [value, 1, 0 - value].sum()        | 1.0
          [gcd(value, 3), lcm(value, 3)]     | [3.0, 9007199254740993]
          [pow(3, 39), pow(10, 30)]          | [4052555153018976267, 1.0E30]
          isError(round(1e19))               | true
          """)
  void keepsEveryDigit(String code, String result) {
    assertThat(EvaluationResults.describe(evaluate(code, 9007199254740993L))).isEqualTo(result);
  }

  @Test
  void largeNeighboursAgreeWithBigIntegers() {
    var random = new Random(53);
    for (int i = 0; i < 500; i++) {
      long x = random.nextLong(1L << 54, Long.MAX_VALUE - 3) * (random.nextBoolean() ? 1 : -1);
      long y = x + random.nextInt(-2, 3);
      String pair = "(" + x + ", " + y + ")";
      assertThat(evaluate("max" + pair, null)).isEqualTo(Math.max(x, y));
      assertThat(evaluate("min" + pair, null)).isEqualTo(Math.min(x, y));
      assertThat(evaluate("value < " + y, x)).isEqualTo(x < y);
      assertThat(evaluate("quotient(value, 2)", x)).isEqualTo(Math.floorDiv(x, 2));
      BigInteger big = BigInteger.valueOf(x);
      assertExactOrError(evaluate("value + " + y, x), big.add(BigInteger.valueOf(y)));
      assertExactOrError(
          evaluate("0 - value - " + y, x), big.negate().subtract(BigInteger.valueOf(y)));
      assertExactOrError(evaluate("value * 3", x), big.multiply(BigInteger.valueOf(3)));
    }
  }

  private static void assertExactOrError(Object result, BigInteger exact) {
    if (exact.bitLength() < Long.SIZE) {
      assertThat(result).isEqualTo(exact.longValue());
    } else {
      assertThat(result).isInstanceOf(CellError.class);
    }
  }
}
