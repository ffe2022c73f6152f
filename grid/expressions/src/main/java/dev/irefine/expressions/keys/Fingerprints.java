package dev.irefine.expressions.keys;

import dev.irefine.model.text.Whitespace;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Clustering keys that ignore case, accents, punctuation, order and repetition. */
public final class Fingerprints {
  private static final Pattern DIACRITICS =
      Pattern.compile("[\\p{InCombiningDiacriticalMarks}\\p{Lm}\\p{Sk}]+");
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}\\p{Cc}&&[^\\t-\\r\\x85]]+");

  /**
   * The folded form of each Latin character, so that most text needs no regular expression. None of
   * them depends on its neighbours, as a Greek sigma does.
   */
  private static final String[] FOLDED_LATIN =
      IntStream.range(0, 0x250)
          .mapToObj(c -> foldAny(Character.toString(c)))
          .toArray(String[]::new);

  /** N-grams up to this size are packed into longs, which sort in the same order. */
  private static final int PACKED = 3;

  private Fingerprints() {}

  /** The distinct words, sorted. As in OpenRefine, a leading "- " leaves an empty word. */
  public static String ofWords(String text) {
    String folded = fold(text);
    var words = new TreeSet<>(Arrays.asList(StringUtils.split(folded, ' ')));
    return (folded.startsWith(" ") && !words.isEmpty() ? " " : "") + String.join(" ", words);
  }

  /** The distinct runs of {@code size} characters, sorted, with white space left out. */
  public static String ofNgrams(String text, int size) {
    String letters = fold(text).replace(" ", "");
    if (size >= 1 && size <= PACKED) {
      return ofShortNgrams(letters, size);
    }
    var grams = new TreeSet<String>();
    for (int start = 0; start <= letters.length() - size; start++) {
      grams.add(letters.substring(start, start + size));
    }
    return String.join("", grams);
  }

  /** The compatibility decomposition (NFKD) without accents and modifiers. */
  public static String withoutDiacritics(String text) {
    return DIACRITICS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
  }

  private static String ofShortNgrams(String letters, int size) {
    var grams = new long[Math.max(0, letters.length() - size + 1)];
    for (int start = 0; start < grams.length; start++) {
      for (int i = 0; i < size; i++) {
        grams[start] = (grams[start] << Character.SIZE) | letters.charAt(start + i);
      }
    }
    Arrays.sort(grams);
    var key = new StringBuilder(size * grams.length);
    for (int gram = 0; gram < grams.length; gram++) {
      if (gram == 0 || grams[gram] != grams[gram - 1]) {
        for (int i = size - 1; i >= 0; i--) {
          key.append((char) (grams[gram] >> (Character.SIZE * i)));
        }
      }
    }
    return key.toString();
  }

  /** Drops case, accents and punctuation. Every kind of white space becomes a plain space. */
  public static String fold(String text) {
    String trimmed = Whitespace.trim(text);
    var folded = new StringBuilder(trimmed.length());
    for (int i = 0; i < trimmed.length(); i++) {
      char c = trimmed.charAt(i);
      if (c >= FOLDED_LATIN.length) {
        return foldAny(trimmed);
      } else if (FOLDED_LATIN[c].length() == 1) {
        folded.append(FOLDED_LATIN[c].charAt(0));
      } else {
        folded.append(FOLDED_LATIN[c]);
      }
    }
    return folded.toString();
  }

  private static String foldAny(String text) {
    String bare = withoutDiacritics(text.toLowerCase(Locale.ROOT));
    var folded = new StringBuilder(bare.length());
    for (int i = 0; i < bare.length(); i++) {
      appendPlain(folded, bare.charAt(i));
    }
    return PUNCTUATION.matcher(folded).replaceAll("");
  }

  /** Spells out the letters that have no decomposition. */
  private static void appendPlain(StringBuilder text, char letter) {
    switch (letter) {
      case 'æ' -> text.append("ae");
      case 'ø', 'œ' -> text.append("oe");
      case 'ß' -> text.append("ss");
      case 'þ' -> text.append("th");
      case '©' -> text.append('c');
      case 'ð', 'đ', 'ɖ' -> text.append('d');
      case 'ħ' -> text.append('h');
      case 'ı' -> text.append('i');
      case 'ĸ' -> text.append('k');
      case 'ł' -> text.append('l');
      case 'ŋ' -> text.append('n');
      case 'ẜ', 'ẝ' -> text.append('s');
      case 'ŧ' -> text.append('t');
      case 'ƿ' -> text.append('w');
      default -> text.append(Whitespace.is(letter) ? ' ' : letter);
    }
  }
}
