package dev.irefine.engine.group;

import dev.irefine.model.vector.NumberVector;
import dev.irefine.model.vector.Vector;
import java.math.BigDecimal;
import java.util.List;

/**
 * A running sum and count for each of several groups, in which 0.1 and 0.2 make 0.3.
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

  private static final int SUM = 0;
  private static final int ERROR = 1;
  private static final int COUNT = 2;
  static final int WIDTH = 3;

  /** A group's three numbers lie together, since with many groups each is a miss in the cache. */
  private final double[] totals;

  DecimalSums(int groups) {
    totals = new double[WIDTH * groups];
  }

  void add(int group, long whole) {
    totals[WIDTH * group + COUNT]++;
    int low = (int) whole;
    addScaled(group, low * SCALE);
    if (low != whole) {
      // The high half, with what the sign of the low half has borrowed.
      addProduct(
          group, Math.scalb((double) ((whole >> Integer.SIZE) + (low < 0 ? 1 : 0)), Integer.SIZE));
    }
  }

  void add(int group, double real) {
    totals[WIDTH * group + COUNT]++;
    double millionths = Math.rint(real * SCALE);
    if (millionths / SCALE == real && Math.abs(millionths) < EXACT) {
      addScaled(group, millionths);
    } else {
      addProduct(group, real);
    }
  }

  /** The sums and counts as {@link #WIDTH} vectors, for {@link #addStates}. */
  List<Vector> states() {
    return List.of(bits(SUM), bits(ERROR), bits(COUNT));
  }

  /** Adds each row of some {@link #states} to its group. */
  void addStates(int[] groups, List<Vector> states) {
    long[] sums = NumberVector.longsOf(states.get(SUM));
    long[] errors = NumberVector.longsOf(states.get(ERROR));
    long[] counts = NumberVector.longsOf(states.get(COUNT));
    for (int row = 0; row < groups.length; row++) {
      addScaled(groups[row], Double.longBitsToDouble(sums[row]));
      addScaled(groups[row], Double.longBitsToDouble(errors[row]));
      totals[WIDTH * groups[row] + COUNT] += Double.longBitsToDouble(counts[row]);
    }
  }

  boolean isEmpty(int group) {
    return totals[WIDTH * group + COUNT] == 0;
  }

  /** The nearest double. It is not finite after an overflow. */
  double sum(int group) {
    return quotient(group, SCALE);
  }

  /** As {@link #sum}, divided by the count. */
  double mean(int group) {
    return quotient(group, SCALE * totals[WIDTH * group + COUNT]);
  }

  /**
   * A sum of longs.
   *
   * @throws ArithmeticException if it is too large for a long
   */
  long whole(int group) {
    double sum = totals[WIDTH * group + SUM];
    double error = totals[WIDTH * group + ERROR];
    if (error == 0 && Math.abs(sum) < EXACT) {
      return (long) (sum / SCALE);
    }
    return new BigDecimal(sum)
        .add(new BigDecimal(error))
        .divide(BigDecimal.valueOf(SCALE))
        .longValueExact();
  }

  private double quotient(int group, double divisor) {
    double high = totals[WIDTH * group + SUM];
    double low = totals[WIDTH * group + ERROR];
    double sum = high + low;
    double quotient = sum / divisor;
    double remainder = Math.fma(-quotient, divisor, sum) + error(high, low, sum);
    return quotient + remainder / divisor;
  }

  private void addProduct(int group, double number) {
    double product = number * SCALE;
    addScaled(group, product);
    totals[WIDTH * group + ERROR] += Math.fma(number, SCALE, -product);
  }

  private void addScaled(int group, double millionths) {
    double before = totals[WIDTH * group + SUM];
    double sum = before + millionths;
    totals[WIDTH * group + SUM] = sum;
    totals[WIDTH * group + ERROR] += error(before, millionths, sum);
  }

  /** What rounding took from the sum of two doubles, by Knuth's two-sum. */
  private static double error(double one, double other, double sum) {
    double ofOther = sum - one;
    return (one - (sum - ofOther)) + (other - ofOther);
  }

  private Vector bits(int part) {
    var bits = new long[totals.length / WIDTH];
    for (int group = 0; group < bits.length; group++) {
      bits[group] = Double.doubleToRawLongBits(totals[WIDTH * group + part]);
    }
    return new NumberVector(bits);
  }
}
