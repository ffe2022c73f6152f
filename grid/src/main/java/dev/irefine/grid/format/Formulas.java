package dev.irefine.grid.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.text.Numbers;

/** Text that a spreadsheet would run on opening a file of separated values. */
public final class Formulas {
  private Formulas() {}

  /** A signed number is harmless, and so is a sign alone. */
  public static boolean isFormula(byte[] utf8, int from, int to) {
    if (to - from < 2) {
      return false;
    }
    return switch (utf8[from]) {
      case '=', '@' -> true;
      case '+', '-' -> !isFigure(utf8, from + 1, to);
      case '\t', '\r' -> startsAfterSpace(utf8, from, to);
      default -> false;
    };
  }

  private static boolean startsAfterSpace(byte[] utf8, int from, int to) {
    int at = from;
    while (at < to && (utf8[at] & 0xFF) <= ' ') {
      at++;
    }
    return isFormula(utf8, at, to);
  }

  /** Digits with points or commas, or any other spelling of a number. */
  private static boolean isFigure(byte[] utf8, int from, int to) {
    for (int at = from; at < to; at++) {
      if ((utf8[at] < '0' || utf8[at] > '9') && utf8[at] != '.' && utf8[at] != ',') {
        return Numbers.parse(new String(utf8, from, to - from, UTF_8)) != null;
      }
    }
    return true;
  }
}
