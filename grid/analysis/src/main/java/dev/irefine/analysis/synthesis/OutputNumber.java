package dev.irefine.analysis.synthesis;

import static java.util.Comparator.comparingInt;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A number as it stands in an output.
 *
 * @param digits how many it has before the decimal mark
 * @param groupMark what separates its thousands, or the empty string
 */
record OutputNumber(
    String text, BigDecimal value, int digits, String groupMark, String decimalMark) {

  private static final List<Notation> NOTATIONS =
      List.of(
          Notation.of("", "."),
          Notation.of(",", "."),
          Notation.of("", ","),
          Notation.of(".", ","),
          Notation.of(" ", "."),
          Notation.of(" ", ","),
          Notation.of("'", "."));

  private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

  /** Every way to see a number in a text, the longest first. */
  static List<OutputNumber> allIn(String text) {
    var numbers = new LinkedHashMap<List<Object>, OutputNumber>();
    for (Notation notation : NOTATIONS) {
      for (String signed : Tokens.matches(notation.pattern, text)) {
        for (String written : List.of(signed, StringUtils.stripStart(signed, "+-"))) {
          OutputNumber number = notation.read(written);
          numbers.putIfAbsent(List.of(written, number.value), number);
        }
      }
    }
    for (String digits : Tokens.matches(DIGITS, text)) {
      OutputNumber number = NOTATIONS.get(0).read(digits);
      numbers.putIfAbsent(List.of(digits, number.value), number);
    }
    return numbers.values().stream().sorted(comparingInt(number -> -number.text.length())).toList();
  }

  int decimals() {
    return value.scale();
  }

  boolean isPadded() {
    return digits > 1 && StringUtils.stripStart(text, "+-").startsWith("0");
  }

  /** Whether a number rounds to this one. */
  boolean isNear(double number) {
    return Math.abs(number - value.doubleValue()) <= 0.500001 * Math.pow(10, -decimals());
  }

  boolean isExactly(double number) {
    return Math.abs(number - value.doubleValue()) <= 1e-12 * Math.max(1, Math.abs(number));
  }

  private record Notation(String groupMark, String decimalMark, Pattern pattern) {
    static Notation of(String groupMark, String decimalMark) {
      String whole =
          groupMark.isEmpty() ? "\\d{1,18}" : "\\d{1,3}(?:[" + groupMark + "]\\d{3}){1,5}(?!\\d)";
      return new Notation(
          groupMark,
          decimalMark,
          Pattern.compile(
              "(?<!\\d)[-+]?(?:"
                  + whole
                  + (groupMark.isEmpty() && decimalMark.equals(".")
                      ? "|(?<![\\p{L}.])(?=\\.\\d))"
                      : ")")
                  + "(?:["
                  + decimalMark
                  + "]\\d{1,15})?"));
    }

    OutputNumber read(String text) {
      String plain = text.replace(groupMark, "").replace(decimalMark, ".");
      int digits = StringUtils.stripStart(StringUtils.substringBefore(plain, "."), "+-").length();
      return new OutputNumber(text, new BigDecimal(plain), digits, groupMark, decimalMark);
    }
  }
}
