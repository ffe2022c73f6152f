package dev.irefine.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Detects text that a spreadsheet would run as a formula when it opens a CSV file. Any text that
 * starts with an equals sign counts. Text that starts with a plus, a minus or an at sign counts
 * only if it looks like a formula, since telephone numbers, bullets and user names start that way
 * too.
 */
public final class SpreadsheetFormulas {
  private static final String NUMBER = "[\\d.,]++(?:[eE][-+]?\\d++)?%?";
  private static final String REFERENCE = "\\$?[A-Za-z]{1,3}\\$?\\d++";
  private static final String OPERAND =
      "(?:%s|%2$s(?::%2$s)?|(?:\"[^\"]*+\")++)".formatted(NUMBER, REFERENCE);
  private static final String TERM = "[-+(\\s]*+" + OPERAND + "[)\\s]*+";

  /** Numbers, strings and cell references, joined by operators. */
  private static final Pattern CALCULATION =
      Pattern.compile("[-+@]%1$s(?:[-+*/^&=<>]++%1$s)*+".formatted(TERM));

  /**
   * A signed number, or a one-word bullet or user name such as {@code @bob42}. These are harmless.
   */
  private static final Pattern LONE_OPERAND =
      Pattern.compile("(?:[-+]%s|(?:@|[-+]\\s++)%s)\\s*+".formatted(NUMBER, OPERAND));

  /** Function calls and references that can reach outside the sheet, anywhere in the text. */
  private static final Pattern CALL =
      Pattern.compile(
          """
          \\p{L}[\\d._]{0,9}+\\((?!(?<=\\p{Ll}\\()e?s\\))  # SUM( and LOG10(, but not author(s)
          | \\p{L}\\d{0,9}+\\s++\\([^()"]*+["(]            # HYPERLINK ("…"), but not item (a note)
          | \\|\\s*+(?:'|[^\\s|!]*+\\s*+![^\\s!])          # another program, as in cmd|'…'!A0
          | '[!\\#]\\S | !\\$?[A-Za-z]{1,3}\\$?\\d         # another file or sheet
          """,
          Pattern.COMMENTS);

  private SpreadsheetFormulas() {}

  /** Whether these bytes would run as a formula. For most text, the first byte rules that out. */
  public static boolean isFormula(byte[] utf8, int from, int to) {
    if (to - from < 2) {
      return false;
    }
    return switch (utf8[from]) {
      case '=' -> true;
      case '+', '-', '@' -> !isFigure(utf8, from + 1, to) && isFormula(text(utf8, from, to));
      case ' ', '\t', '\r', '\n', 0 -> startsAfterSpace(utf8, from, to);
      case (byte) 0xEF -> isFormula(fromFullWidth(text(utf8, from, to)));
      default -> false;
    };
  }

  private static boolean isFormula(String text) {
    if (!StringUtils.startsWithAny(text, "+", "-", "@")) {
      return text.length() > 1 && text.startsWith("=");
    }
    return (StringUtils.containsAny(text, '(', '|', '!', '#') && CALL.matcher(text).find())
        || (CALCULATION.matcher(text).matches()
            && !LONE_OPERAND.matcher(text).matches()
            && !isFigure(text.getBytes(UTF_8), 1, text.length()));
  }

  private static boolean startsAfterSpace(byte[] utf8, int from, int to) {
    int at = from;
    while (at < to && (utf8[at] & 0xFF) <= ' ') {
      at++;
    }
    return isFormula(utf8, at, to);
  }

  /** Whether the bytes are only digits and the punctuation of an amount or a telephone number. */
  private static boolean isFigure(byte[] utf8, int from, int to) {
    for (int at = from; at < to; at++) {
      if ((utf8[at] < '0' || utf8[at] > '9') && ".,-/() ".indexOf(utf8[at]) < 0) {
        return false;
      }
    }
    return true;
  }

  /** Decodes text without its NUL characters, which Excel skips even inside a program's name. */
  private static String text(byte[] utf8, int from, int to) {
    return new String(utf8, from, to - from, UTF_8).replace("\0", "");
  }

  /**
   * Converts full-width signs to ASCII, as East Asian spreadsheets do. Empty unless the text starts
   * with one.
   */
  private static String fromFullWidth(String text) {
    return StringUtils.startsWithAny(text, "＝", "＋", "－", "＠")
        ? Normalizer.normalize(text, Normalizer.Form.NFKC)
        : "";
  }
}
