package dev.irefine.model.text;

import dev.irefine.model.error.Interruption;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.commons.text.similarity.SimilarityInput;

/** Commons Text's edit distance, ignoring case as OpenRefine does. It can be interrupted. */
public final class Levenshtein {
  private Levenshtein() {}

  /** Takes time in proportion to the product of the lengths. */
  public static int distanceIgnoringCase(String a, String b) {
    Interruption.check();
    return LevenshteinDistance.getDefaultInstance().apply(new LowerCase(a), new LowerCase(b));
  }

  /** Takes time in proportion to the longer text times {@code edits}. */
  public static boolean within(String a, String b, int edits) {
    return new LevenshteinDistance(edits).apply(new LowerCase(a), new LowerCase(b)) >= 0;
  }

  private record LowerCase(String text) implements SimilarityInput<Character> {
    private static final int CHECK_EVERY = 256;

    @Override
    public Character at(int index) {
      if (index % CHECK_EVERY == CHECK_EVERY - 1) {
        Interruption.check();
      }
      return Character.toLowerCase(text.charAt(index));
    }

    @Override
    public int length() {
      return text.length();
    }
  }
}
