package dev.irefine.analysis.clustering;

import com.colloquial.arithcode.ppm.ArithCodeModel;
import com.google.common.math.DoubleMath;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A size that two texts cannot be compressed below, at about a hundredth of the cost of trying. The
 * first costs what it does alone. In the second, a byte that has not yet followed the one before it
 * is in no context, so it is picked from among all bytes by how often each has occurred. It belongs
 * to one thread.
 */
final class PpmLowerBound {
  /** The bytes, and the end of the text. */
  private static final int SYMBOLS = 257;

  private static final double[] LOG2 =
      IntStream.rangeClosed(0, SYMBOLS).mapToDouble(DoubleMath::log2).toArray();

  /** For each pair of bytes, the last turn in which it occurred, so that none needs clearing. */
  private final int[] pairs = new int[1 << Short.SIZE];

  private final int[] counts = new int[1 << Byte.SIZE];
  private int turn;

  /** What a text costs before its end is coded. */
  static double bits(byte[] text, ArithCodeModel model) {
    double bits = 0;
    var interval = new int[3];
    for (byte next : text) {
      int symbol = Byte.toUnsignedInt(next);
      for (boolean escaped = true; escaped; ) {
        escaped = model.escaped(symbol);
        model.interval(escaped ? ArithCodeModel.ESCAPE : symbol, interval);
        bits += DoubleMath.log2((double) interval[2] / (interval[1] - interval[0]));
      }
    }
    return bits;
  }

  /** In whole bytes, given the {@link #bits} of the first. */
  double size(byte[] first, double firstBits, byte[] second) {
    turn++;
    Arrays.fill(counts, 0);
    int length = first.length + second.length;
    // The coder's rounding can save a little, the more so as the counts grow.
    double bits = firstBits - 1 - 1e-6 * length * length;
    int unmet = SYMBOLS;
    for (int i = 0, previous = 0; i < length; i++) {
      int symbol = Byte.toUnsignedInt(i < first.length ? first[i] : second[i - first.length]);
      int pair = previous << Byte.SIZE | symbol;
      int count = ++counts[symbol];
      if (i >= first.length && pairs[pair] != turn && count < unmet) {
        bits += LOG2[unmet] - LOG2[count];
      }
      pairs[pair] = turn;
      unmet -= count == 1 ? 1 : 0;
      previous = symbol;
    }
    return Math.ceil((bits + LOG2[unmet]) / Byte.SIZE);
  }
}
