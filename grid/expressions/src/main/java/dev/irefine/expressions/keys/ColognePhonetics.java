package dev.irefine.expressions.keys;

import java.util.Locale;

/**
 * Postel's Kölner Phonetik. Commons Codec's encoder has changed since the version that OpenRefine
 * uses: it now merges equal digits across a vowel, which gives different clusters.
 */
final class ColognePhonetics {
  private static final char VOWEL = '0';
  private static final char NONE = '-';

  private ColognePhonetics() {}

  static String encode(String text) {
    String word =
        text.toUpperCase(Locale.ROOT).replace('Ä', 'A').replace('Ö', 'O').replace('Ü', 'U');
    var key = new StringBuilder();
    char previousLetter = NONE;
    char previousDigit = NONE;
    for (int i = 0; i < word.length(); i++) {
      char letter = word.charAt(i);
      if (letter < 'A' || letter > 'Z') {
        continue;
      }
      char next = i + 1 < word.length() ? word.charAt(i + 1) : NONE;
      for (char digit : digits(previousLetter, letter, next, key.isEmpty()).toCharArray()) {
        if (digit != NONE && digit != previousDigit && (digit != VOWEL || key.isEmpty())) {
          key.append(digit);
        }
        previousDigit = digit;
      }
      previousLetter = letter;
    }
    return key.toString();
  }

  private static String digits(char previous, char letter, char next, boolean initial) {
    return switch (letter) {
      case 'A', 'E', 'I', 'J', 'O', 'U', 'Y' -> "0";
      case 'B' -> "1";
      case 'P' -> next == 'H' ? "3" : "1";
      case 'D', 'T' -> isIn(next, "CSZ") ? "8" : "2";
      case 'F', 'V', 'W' -> "3";
      case 'G', 'K', 'Q' -> "4";
      case 'C' ->
          (initial ? isIn(next, "AHKLOQRUX") : isIn(next, "AHKOQUX") && !isIn(previous, "SZ"))
              ? "4"
              : "8";
      case 'X' -> isIn(previous, "CKQ") ? "8" : "48";
      case 'L' -> "5";
      case 'M', 'N' -> "6";
      case 'R' -> "7";
      case 'S', 'Z' -> "8";
      default -> String.valueOf(NONE);
    };
  }

  private static boolean isIn(char letter, String letters) {
    return letters.indexOf(letter) >= 0;
  }
}
