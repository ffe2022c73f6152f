package dev.irefine.analysis.clustering;

import com.colloquial.arithcode.ppm.ArithCodeModel;
import com.google.common.math.DoubleMath;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A lower bound on the PPM-compressed size of two concatenated texts, at about a hundredth of the
 * cost of compressing them. The first text costs what it does alone. In the second, a byte that has
 * never followed the previous byte has no context to predict it, so it is coded by its overall
 * frequency. Not thread-safe.
 */
final class PpmLowerBound {
  /** The size of the alphabet: 256 bytes and the end-of-text symbol. */
  private static final int SYMBOLS = 257;

  private static final double[] LOG2 =
      IntStream.rangeClosed(0, SYMBOLS).mapToDouble(DoubleMath::log2).toArray();

  /**
   * For each pair of bytes, the number of the last call of {@link #size} that saw it, so the array
   * needs no clearing.
   */
  private final int[] pairs = new int[1 << Short.SIZE];

  private final int[] counts = new int[1 << Byte.SIZE];
  private int generation;

  /** The compressed size of a text in bits, without its end-of-text symbol. */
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

  /** The lower bound in whole bytes, given the {@link #bits} of the first text. */
  double size(byte[] first, double firstBits, byte[] second) {
    generation++;
    Arrays.fill(counts, 0);
    int length = first.length + second.length;
    // The coder's rounding can save a little, the more so as the counts grow.
    double bits = firstBits - 1 - 1e-6 * length * length;
    int unseen = SYMBOLS;
    for (int i = 0, previous = 0; i < length; i++) {
      int symbol = Byte.toUnsignedInt(i < first.length ? first[i] : second[i - first.length]);
      int pair = previous << Byte.SIZE | symbol;
      int count = ++counts[symbol];
      if (i >= first.length && pairs[pair] != generation && count < unseen) {
        bits += LOG2[unseen] - LOG2[count];
      }
      pairs[pair] = generation;
      unseen -= count == 1 ? 1 : 0;
      previous = symbol;
    }
    return Math.ceil((bits + LOG2[unseen]) / Byte.SIZE);
  }
}
