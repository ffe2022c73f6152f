package com.google.refine.clustering.binning;

import java.util.Locale;

/**
 * The key of Metaphone 3. It stands in that library's package, to which its members are private:
 * the one public wrapper would bring the rest of OpenRefine onto the class path.
 */
public final class Metaphone3Key extends Metaphone3 {
  private Metaphone3Key(String word) {
    super(word);
  }

  public static String of(String text) {
    // It would change case by the machine's locale, which spoils an i in Turkey.
    var word = new Metaphone3Key(text.toUpperCase(Locale.ROOT));
    word.Encode();
    return word.GetMetaph();
  }

  /** Asked hundreds of times a word. The library's own makes a substring each time. */
  @Override
  boolean StringAt(int start, int length, String... candidates) {
    if (start < 0 || start >= m_length || start + length > m_length) {
      return false;
    }
    char first = m_inWord.charAt(start);
    for (String candidate : candidates) {
      if (candidate.length() == length
          && (length == 0
              || (candidate.charAt(0) == first && m_inWord.startsWith(candidate, start)))) {
        return true;
      }
    }
    return false;
  }
}
