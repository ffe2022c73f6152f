package org.example.books;

import java.util.stream.IntStream;

/** International Standard Book Numbers, of 10 or 13 digits. */
final class Isbn {
  private Isbn() {}

  static boolean isValid(String text) {
    String digits = digits(text);
    if (digits.matches("\\d{9}[\\dX]")) {
      return IntStream.range(0, 10)
                  .map(i -> (10 - i) * "0123456789X".indexOf(digits.charAt(i)))
                  .sum()
              % 11
          == 0;
    }
    return digits.matches("97[89]\\d{10}")
        && digits.equals(withCheckDigit(digits.substring(0, 12)));
  }

  /** The 13 digits of a valid ISBN. Any other text stays as it is. */
  static String normalize(String text) {
    if (!isValid(text)) {
      return text;
    }
    String digits = digits(text);
    return digits.length() == 13 ? digits : withCheckDigit("978" + digits.substring(0, 9));
  }

  static String withCheckDigit(String twelve) {
    int sum =
        IntStream.range(0, 12).map(i -> (twelve.charAt(i) - '0') * (i % 2 == 0 ? 1 : 3)).sum();
    return twelve + Math.floorMod(-sum, 10);
  }

  private static String digits(String text) {
    return text.replaceAll("[- ]", "");
  }
}
