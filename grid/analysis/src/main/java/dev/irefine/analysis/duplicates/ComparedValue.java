package dev.irefine.analysis.duplicates;

import dev.irefine.model.text.Similarities;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.IntersectionResult;

/**
 * One normalised value of a row.
 *
 * @param count the term frequency: how many distinct rows have this value in its column
 * @param characters a Bloom filter of its characters, with a bit for each repeat of one. Comparing
 *     two filters rules out most pairs before any edit distance is computed
 * @param words a Bloom filter of its words, since long texts have most characters in common. A
 *     short text has every bit set
 */
record ComparedValue(String text, int hash, int count, long characters, long words) {
  /** Longer texts are compared by words alone, since edit distance takes quadratic time. */
  private static final int MAX_EDITED = 120;

  private static final int SHORT = 20;
  private static final int MAX_NAME = 12;
  private static final double SIMILAR_NAMES = 0.8;
  private static final double SIMILAR_WORDS = 0.4;

  static ComparedValue of(String text, int count) {
    long characters = 0;
    for (int i = 0; i < Math.min(text.length(), MAX_EDITED); i++) {
      long bit = 1L << (text.charAt(i) * 5);
      for (int repeat = 0; repeat < 3 && (characters & bit) != 0; repeat++) {
        bit = Long.rotateLeft(bit, 2 + text.charAt(i) % 2 * 20);
      }
      characters |= bit;
    }
    return new ComparedValue(
        text, text.hashCode(), count, characters, text.length() > SHORT ? wordFilter(text) : -1);
  }

  private static long wordFilter(String text) {
    List<String> words = Normalization.words(text);
    return words.size() < 3
        ? -1
        : words.stream().mapToLong(word -> 1L << word.hashCode()).reduce(0, (a, b) -> a | b);
  }

  boolean isBlank() {
    return count == 0;
  }

  boolean hasTextOf(ComparedValue other) {
    return hash == other.hash && text.equals(other.text);
  }

  /** The best agreement with an unequal value that the lengths and the filters allow. */
  MatchLevel bestPossible(ComparedValue other) {
    if (3 * Long.bitCount(words & other.words)
        < Math.min(Long.bitCount(words), Long.bitCount(other.words))) {
      return MatchLevel.DIFFERENT;
    }
    int onlyHere = Long.bitCount(characters & ~other.characters);
    int onlyThere = Long.bitCount(other.characters & ~characters);
    int unshared = Math.max(onlyHere, onlyThere);
    int leastEdits = Math.max(unshared, Math.abs(text.length() - other.text.length()));
    if (leastEdits <= closeEdits(other)) {
      return leastEdits <= 1 ? MatchLevel.ONE_EDIT : MatchLevel.CLOSE;
    } else if (onlyHere == 0 || onlyThere == 0) {
      return MatchLevel.PART;
    }
    boolean sharesHalf = Long.bitCount(characters & other.characters) >= unshared;
    return sharesHalf ? MatchLevel.SIMILAR : MatchLevel.DIFFERENT;
  }

  /** The agreement with an unequal value. */
  MatchLevel compare(ComparedValue other) {
    if (bestPossible(other) == MatchLevel.DIFFERENT) {
      return MatchLevel.DIFFERENT;
    }
    int length = Math.max(text.length(), other.text.length());
    int similarEdits = Math.max(closeEdits(other), 2 * Math.min(length, SHORT) / 5);
    int edits = length > MAX_EDITED ? length : Similarities.edits(text, other.text, similarEdits);
    if (edits <= closeEdits(other)) {
      return edits <= 1 ? MatchLevel.ONE_EDIT : MatchLevel.CLOSE;
    } else if (text.startsWith(other.text) || other.text.startsWith(text)) {
      return MatchLevel.PART;
    } else if (text.indexOf(' ') >= 0 || other.text.indexOf(' ') >= 0) {
      return compareWords(other, edits <= similarEdits);
    }
    return edits <= similarEdits || isSimilarName(other, length)
        ? MatchLevel.SIMILAR
        : MatchLevel.DIFFERENT;
  }

  private MatchLevel compareWords(ComparedValue other, boolean hasFewEdits) {
    IntersectionResult words = Similarities.words(text, other.text);
    if (words.getIntersection() == Math.min(words.getSizeA(), words.getSizeB())) {
      return MatchLevel.PART;
    }
    return hasFewEdits || Similarities.jaccard(words) >= SIMILAR_WORDS
        ? MatchLevel.SIMILAR
        : MatchLevel.DIFFERENT;
  }

  /** Jaro-Winkler suits short words. It finds nearly all dates and codes alike. */
  private boolean isSimilarName(ComparedValue other, int length) {
    return length <= MAX_NAME
        && StringUtils.isAlpha(text)
        && Similarities.jaroWinkler(text, other.text) >= SIMILAR_NAMES;
  }

  /** The most edits that typing errors explain in values of this length. */
  private int closeEdits(ComparedValue other) {
    int length = Math.max(text.length(), other.text.length());
    return length < 5 ? length / 3 : Math.max(2, length / 6);
  }
}
