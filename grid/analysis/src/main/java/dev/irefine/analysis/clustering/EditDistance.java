package dev.irefine.analysis.clustering;

import dev.irefine.model.text.Levenshtein;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Case-insensitive Levenshtein distance. Two exact filters reject most pairs before it is computed:
 * the difference in length, and the letters and bigrams that only one of the values has.
 */
record EditDistance() implements Distance {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  @Override
  public RadiusSearch over(List<String> values, double radius) {
    return new Filtered(values, Math.min((int) radius, Integer.MAX_VALUE / 4));
  }

  /**
   * The n-grams of {@code size} letters, each hashed to one bit. One edit removes at most {@code
   * size} n-grams, so it clears at most that many bits, and sets at most that many.
   */
  private static long signature(String value, int size) {
    long bits = 0;
    for (int start = 0; start + size <= value.length(); start++) {
      long hash = 0;
      for (int i = start; i < start + size; i++) {
        hash = (hash + Character.toLowerCase(value.charAt(i))) * GOLDEN_RATIO;
      }
      bits |= 1L << (hash >>> 58);
    }
    return bits;
  }

  private static boolean differBy(long a, long b, int bits) {
    return Long.bitCount(a & ~b) <= bits && Long.bitCount(b & ~a) <= bits;
  }

  private static final class Filtered implements RadiusSearch {
    private final int edits;
    private final String[] values;
    private final long[] letters;
    private final long[] pairs;
    private final Map<Integer, BitSet> closeInLength = new HashMap<>();

    Filtered(List<String> texts, int edits) {
      this.edits = edits;
      values = texts.toArray(String[]::new);
      letters = Arrays.stream(values).mapToLong(value -> signature(value, 1)).toArray();
      pairs = Arrays.stream(values).mapToLong(value -> signature(value, 2)).toArray();
    }

    @Override
    public IntStream near(String probe, BitSet candidates) {
      long ownLetters = signature(probe, 1);
      long ownPairs = signature(probe, 2);
      candidates.and(closeInLength.computeIfAbsent(probe.length(), this::closeTo));
      IntStream.Builder near = IntStream.builder();
      long[] words = candidates.toLongArray();
      for (int word = 0; word < words.length; word++) {
        for (long rest = words[word]; rest != 0; rest &= rest - 1) {
          int i = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
          if (differBy(ownPairs, pairs[i], 2 * edits)
              && differBy(ownLetters, letters[i], edits)
              && Levenshtein.within(probe, values[i], edits)) {
            near.add(i);
          }
        }
      }
      return near.build();
    }

    private BitSet closeTo(int length) {
      var close = new BitSet();
      IntStream.range(0, values.length)
          .filter(i -> Math.abs(values[i].length() - length) <= edits)
          .forEach(close::set);
      return close;
    }
  }
}
