package dev.irefine.grid.cluster;

import dev.irefine.grid.fault.Interruption;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Levenshtein's distance, blind to case. Two filters that never lose a neighbour spare most pairs
 * the table: the difference in length, and the letters and pairs of letters that only one has.
 */
record EditDistance() implements Distance {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  @Override
  public Sieve over(List<String> values, double radius) {
    return new Filtered(values, Math.min((int) radius, Integer.MAX_VALUE / 4));
  }

  /** Ukkonen's cut-off: only the band around the diagonal, and only until it is all too far. */
  static boolean within(char[] a, char[] b, int edits) {
    int tooFar = edits + 1;
    var row = new int[b.length + 1];
    Arrays.setAll(row, j -> Math.min(j, tooFar));
    for (int i = 1; i <= a.length; i++) {
      Interruption.check();
      int from = Math.max(1, i - edits);
      int diagonal = row[from - 1];
      row[from - 1] = from == 1 ? i : tooFar;
      int least = row[from - 1];
      for (int j = from; j <= Math.min(b.length, i + edits); j++) {
        int substituted = diagonal + (a[i - 1] == b[j - 1] ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(substituted, Math.min(diagonal, row[j - 1]) + 1);
        least = Math.min(least, row[j]);
      }
      if (least > edits) {
        return false;
      }
    }
    return row[b.length] <= edits;
  }

  private static char[] folded(String value) {
    char[] letters = value.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = Character.toLowerCase(letters[i]);
    }
    return letters;
  }

  /**
   * The runs of {@code size} letters, hashed to a bit each. One edit removes at most {@code size}
   * runs, so it clears at most as many bits, and sets at most as many.
   */
  private static long signature(char[] letters, int size) {
    long bits = 0;
    for (int start = 0; start + size <= letters.length; start++) {
      long hash = 0;
      for (int i = start; i < start + size; i++) {
        hash = (hash + letters[i]) * GOLDEN_RATIO;
      }
      bits |= 1L << (hash >>> 58);
    }
    return bits;
  }

  private static boolean differBy(long a, long b, int bits) {
    return Long.bitCount(a & ~b) <= bits && Long.bitCount(b & ~a) <= bits;
  }

  private static final class Filtered implements Sieve {
    private final int edits;
    private final char[][] values;
    private final long[] letters;
    private final long[] pairs;
    private final Map<Integer, BitSet> closeInLength = new HashMap<>();

    Filtered(List<String> texts, int edits) {
      this.edits = edits;
      values = texts.stream().map(EditDistance::folded).toArray(char[][]::new);
      letters = Arrays.stream(values).mapToLong(value -> signature(value, 1)).toArray();
      pairs = Arrays.stream(values).mapToLong(value -> signature(value, 2)).toArray();
    }

    @Override
    public IntStream near(String probe, BitSet candidates) {
      char[] own = folded(probe);
      long ownLetters = signature(own, 1);
      long ownPairs = signature(own, 2);
      candidates.and(closeInLength.computeIfAbsent(own.length, this::closeTo));
      IntStream.Builder near = IntStream.builder();
      long[] words = candidates.toLongArray();
      for (int word = 0; word < words.length; word++) {
        for (long rest = words[word]; rest != 0; rest &= rest - 1) {
          int i = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
          if (differBy(ownPairs, pairs[i], 2 * edits)
              && differBy(ownLetters, letters[i], edits)
              && within(own, values[i], edits)) {
            near.add(i);
          }
        }
      }
      return near.build();
    }

    private BitSet closeTo(int length) {
      var close = new BitSet();
      IntStream.range(0, values.length)
          .filter(i -> Math.abs(values[i].length - length) <= edits)
          .forEach(close::set);
      return close;
    }
  }
}
