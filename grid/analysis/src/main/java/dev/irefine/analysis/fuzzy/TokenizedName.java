package dev.irefine.analysis.fuzzy;

import dev.irefine.expressions.keys.Fingerprints;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.lang3.StringUtils;

/** A name as words and trigrams, without case, accents or punctuation. */
final class TokenizedName {
  /** Comparing words takes quadratic time, so only the start of a long text is compared. */
  private static final int MAX_LENGTH = 300;

  private static final Pattern WORD_BREAK = Pattern.compile("[\\p{P}&&[^'’]]");

  /** A hyphen that is a number's sign. It is written as a symbol, so that the key keeps it. */
  private static final Pattern MINUS = Pattern.compile("(?<!\\S)-(?=\\d)");

  private final String label;
  private final String key;
  private final List<String> words;
  private final long[] trigrams;

  TokenizedName(String label) {
    this.label = label;
    this.key = keyOf(label);
    this.words = List.of(StringUtils.split(StringUtils.left(key, MAX_LENGTH), ' '));
    this.trigrams = trigramsOf(words);
  }

  /** The words with one space between them. A label with no words is its own key. */
  static String keyOf(String label) {
    String folded =
        Fingerprints.fold(WORD_BREAK.matcher(MINUS.matcher(label).replaceAll("−")).replaceAll(" "));
    return StringUtils.defaultIfEmpty(StringUtils.normalizeSpace(folded), label);
  }

  String label() {
    return label;
  }

  String key() {
    return key;
  }

  List<String> words() {
    return words;
  }

  /** Sorted and distinct, each as three characters in the low 48 bits. */
  long[] trigrams() {
    return trigrams;
  }

  /**
   * The trigrams of each word do not depend on the order of the words. Those of the joined words do
   * not depend on where the spaces are.
   */
  private static long[] trigramsOf(List<String> words) {
    String spaced = " " + String.join(" ", words) + " ";
    String joined = " " + String.join("", words) + " ";
    LongStream.Builder all = LongStream.builder();
    for (String text : List.of(spaced, joined)) {
      for (int middle = 1; middle < text.length() - 1; middle++) {
        if (text.charAt(middle) != ' ') {
          all.add(
              (long) text.charAt(middle - 1) << (2 * Character.SIZE)
                  | (long) text.charAt(middle) << Character.SIZE
                  | text.charAt(middle + 1));
        }
      }
    }
    return all.build().sorted().distinct().toArray();
  }
}
