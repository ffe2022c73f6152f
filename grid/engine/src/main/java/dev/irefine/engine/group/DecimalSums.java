package dev.irefine.engine.group;

import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.math.BigDecimal;
import java.util.List;

/**
 * A running sum for each of several groups, in which 0.1 and 0.2 make 0.3.
 *
 * <p>Sums are kept in millionths, so a number with up to six decimals is added as an integer. Each
 * sum is two doubles, of which the second collects the rounding errors of the first (Neumaier's
 * compensated summation). That holds about 30 digits, so a result of 16 digits does not depend on
 * how the rows were divided into blocks.
 */
final class DecimalSums {
  private static final double SCALE = 1e6;

  /** A double holds every integer below this, and tells apart all decimals of so many digits. */
  private static final double EXACT = 1e15;

  private final double[] sums;
  private final double[] errors;

  DecimalSums(int groups) {
    sums = new double[groups];
    errors = new double[groups];
  }

  void add(int group, long whole) {
    int low = (int) whole;
    addScaled(group, low * SCALE);
    if (low != whole) {
      // The high half, with what the sign of the low half has borrowed.
      addProduct(
          group, Math.scalb((double) ((whole >> Integer.SIZE) + (low < 0 ? 1 : 0)), Integer.SIZE));
    }
  }

  void add(int group, double real) {
    double millionths = Math.rint(real * SCALE);
    if (millionths / SCALE == real && Math.abs(millionths) < EXACT) {
      addScaled(group, millionths);
    } else {
      addProduct(group, real);
    }
  }

  /** The sums as two vectors, for {@link #addStates}. */
  List<Vector> states() {
    return List.of(bits(sums), bits(errors));
  }

  /** Adds each row of some {@link #states} to its group. */
  void addStates(int[] groups, List<Vector> states) {
    for (Vector state : states) {
      long[] bits = NumberVector.longsOf(state);
      for (int row = 0; row < bits.length; row++) {
        addScaled(groups[row], Double.longBitsToDouble(bits[row]));
      }
    }
  }

  /** A sum divided by a count, as the nearest double. It is not finite after an overflow. */
  double quotient(int group, long count) {
    double divisor = SCALE * count;
    double sum = sums[group] + errors[group];
    double quotient = sum / divisor;
    double remainder = Math.fma(-quotient, divisor, sum) + error(sums[group], errors[group], sum);
    return quotient + remainder / divisor;
  }

  /**
   * A sum of longs.
   *
   * @throws ArithmeticException if it is too large for a long
   */
  long whole(int group) {
    if (errors[group] == 0 && Math.abs(sums[group]) < EXACT) {
      return (long) (sums[group] / SCALE);
    }
    return new BigDecimal(sums[group])
        .add(new BigDecimal(errors[group]))
        .divide(BigDecimal.valueOf(SCALE))
        .longValueExact();
  }

  private void addProduct(int group, double number) {
    double product = number * SCALE;
    addScaled(group, product);
    errors[group] += Math.fma(number, SCALE, -product);
  }

  private void addScaled(int group, double millionths) {
    double sum = sums[group] + millionths;
    errors[group] += error(sums[group], millionths, sum);
    sums[group] = sum;
  }

  /** What rounding took from the sum of two doubles, by Knuth's two-sum. */
  private static double error(double one, double other, double sum) {
    double ofOther = sum - one;
    return (one - (sum - ofOther)) + (other - ofOther);
  }

  private static Vector bits(double[] values) {
    var bits = new long[values.length];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = Double.doubleToRawLongBits(values[i]);
    }
    return new NumberVector(bits);
  }
}
