package dev.irefine.grid.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Keys that are blind to case, accents, punctuation, order and repetition. */
public final class Fingerprints {
  private static final Pattern DIACRITICS =
      Pattern.compile("[\\p{InCombiningDiacriticalMarks}\\p{Lm}\\p{Sk}]+");
  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}\\p{Cc}&&[^\\t-\\r\\x85]]+");
  private static final Pattern SPACE = Pattern.compile("\\p{IsWhite_Space}+");

  private Fingerprints() {}

  /** The distinct words, sorted. As in OpenRefine, a leading "- " leaves an empty word. */
  public static String ofWords(String text) {
    return String.join(" ", new TreeSet<>(Arrays.asList(SPACE.split(fold(text)))));
  }

  /** The distinct runs of {@code size} characters, sorted, with white space left out. */
  public static String ofNgrams(String text, int size) {
    String letters = SPACE.matcher(fold(text)).replaceAll("");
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

  private static String fold(String text) {
    String bare = withoutDiacritics(Whitespace.trim(text).toLowerCase(Locale.ROOT));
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
      default -> text.append(letter);
    }
  }
}
