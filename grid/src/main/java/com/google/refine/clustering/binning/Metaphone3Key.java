package com.google.refine.clustering.binning;

import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The key of Metaphone 3. It stands in that library's package, to which its members are private:
 * the one public wrapper would bring the rest of OpenRefine onto the class path.
 */
public final class Metaphone3Key extends Metaphone3 {
  /** The base of {@link String#hashCode}. */
  private static final int BASE = 31;

  /** Of the base, by a spelling's length. The library's longest has 13 letters. */
  private static final int[] POWERS = IntStream.iterate(1, n -> BASE * n).limit(32).toArray();

  /** The hash of the word's first letters, by their number. */
  private final int[] hashes;

  private Metaphone3Key(String word) {
    super(word);
    String letters = m_inWord;
    hashes = new int[letters.length() + 1];
    for (int at = 0; at < letters.length(); at++) {
      hashes[at + 1] = BASE * hashes[at] + letters.charAt(at);
    }
  }

  public static String of(String text) {
    // It would change case by the machine's locale, which spoils an i in Turkey.
    var word = new Metaphone3Key(text.toUpperCase(Locale.ROOT));
    word.Encode();
    return word.GetMetaph();
  }

  /**
   * Asked hundreds of times a word. The library's own makes a substring each time. This works out
   * that substring's hash, and a candidate has its own at hand.
   */
  @Override
  boolean StringAt(int start, int length, String... candidates) {
    if (start < 0 || start >= m_length || start + length > m_length) {
      return false;
    }
    int hash = hashes[start + length] - hashes[start] * POWERS[length];
    for (String candidate : candidates) {
      if (candidate.hashCode() == hash
          && candidate.length() == length
          && m_inWord.startsWith(candidate, start)) {
        return true;
      }
    }
    return false;
  }
}
