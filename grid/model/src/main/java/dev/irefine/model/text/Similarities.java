package dev.irefine.model.text;

import java.util.Arrays;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.apache.commons.text.similarity.IntersectionResult;
import org.apache.commons.text.similarity.IntersectionSimilarity;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** Commons Text's measures of how alike two texts are. Capitals count as differences. */
public final class Similarities {
  private static final JaroWinklerSimilarity JARO_WINKLER = new JaroWinklerSimilarity();
  private static final IntersectionSimilarity<String> WORDS =
      new IntersectionSimilarity<>(text -> Arrays.asList(StringUtils.split(text.toString())));

  private Similarities() {}

  /** The edits that turn one text into the other, where swapping two neighbours is one edit. */
  public static int edits(String a, String b) {
    return new DamerauLevenshteinDistance().apply(a, b);
  }

  /** As {@link #edits(String, String)}, but faster, and gives {@code limit + 1} for any more. */
  public static int edits(String a, String b, int limit) {
    int edits = new DamerauLevenshteinDistance(limit).apply(a, b);
    return edits < 0 ? limit + 1 : edits;
  }

  /** From 0 to 1. It favours texts that start alike. */
  public static double jaroWinkler(String a, String b) {
    return JARO_WINKLER.apply(a, b);
  }

  /** How many words each text has, and how many they share. */
  public static IntersectionResult words(String a, String b) {
    return WORDS.apply(a, b);
  }

  /** The shared words as a share of all the words, from 0 to 1. Two texts without words give 1. */
  public static double jaccard(IntersectionResult words) {
    int all = words.getSizeA() + words.getSizeB() - words.getIntersection();
    return all == 0 ? 1 : (double) words.getIntersection() / all;
  }
}
