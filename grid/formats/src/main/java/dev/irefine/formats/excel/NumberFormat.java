package dev.irefine.formats.excel;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An Excel number format, such as {@code [<=9999999]000-0000;(000) 000-0000}. Semicolons separate
 * its sections. A section applies to the numbers that meet its condition. Without conditions, the
 * sections apply to positive numbers, negative numbers and zero, in that order.
 */
record NumberFormat(List<Section> sections) implements NumberStyle {
  /**
   * A token: quoted text, a part in brackets, an escape with the character after it, or one
   * character.
   */
  private static final Pattern TOKEN = Pattern.compile("(?s)\"[^\"]*+\"|\\[[^]]*+]|[\\\\_*].|.");

  private static final Pattern CONDITION = Pattern.compile("\\[([<>=]{1,2}) *(-?\\d+\\.?\\d*)]");

  /**
   * Parts that do not affect the type of a value: literal text, padding, colours, conditions,
   * locales.
   */
  private static final Pattern DECORATION =
      Pattern.compile(
          "\"[^\"]*+\"|[\\\\_*].|\\[(?![hms]++])[^]]*+]|general|standard|g/\\S+|am/pm|a/p");

  /** Digit placeholders. A date format has them only for fractions of a second. */
  private static final Pattern DIGITS = Pattern.compile("[#?]|(?<!s[.,]0{0,8})0");

  /**
   * The codes for parts of a date, including the eras, Buddhist years and weekdays of Asian
   * calendars.
   */
  private static final Pattern DATE_PART = Pattern.compile("[ymdhs]|ge|bb|aaa|^e+$");

  static NumberStyle parse(String code) {
    if (code.replaceAll("[\\\\\"]", "").equalsIgnoreCase("true;true;false")) {
      return Plain.BOOLEAN;
    }
    var sections = new ArrayList<Section>();
    var tokens = new ArrayList<String>();
    for (String token : TOKEN.matcher(code + ";").results().map(MatchResult::group).toList()) {
      if (token.equals(";")) {
        sections.add(section(tokens, sections.size()));
        tokens.clear();
      } else {
        tokens.add(token);
      }
    }
    return sections.isEmpty() ? Plain.NUMBER : new NumberFormat(sections);
  }

  @Override
  public Object read(Number number, DateSystem dateSystem) {
    for (Section section : sections) {
      if (section.takes(number.doubleValue())) {
        return section.style.read(number, dateSystem);
      }
    }
    // A number that matches no section uses the first, or the second if the first has a condition.
    boolean conditional = sections.get(0).isConditional && sections.size() > 1;
    return sections.get(conditional ? 1 : 0).style.read(number, dateSystem);
  }

  private static Section section(List<String> tokens, int position) {
    String code = String.join("", tokens);
    Matcher condition = CONDITION.matcher(code);
    if (condition.find()) {
      double bound = Double.parseDouble(condition.group(2));
      return new Section(condition.group(1), bound, /* isConditional= */ true, style(tokens));
    }
    String comparison = position == 0 ? ">" : position == 1 ? "<" : "=";
    boolean forNumbers = position < 3 && !tokens.contains("@") && !tokens.isEmpty();
    return new Section(forNumbers ? comparison : "", 0, /* isConditional= */ false, style(tokens));
  }

  private static NumberStyle style(List<String> tokens) {
    String signs =
        DECORATION.matcher(String.join("", tokens).toLowerCase(Locale.ROOT)).replaceAll("");
    if (signs.contains("[")) {
      return Plain.DURATION;
    } else if (DATE_PART.matcher(signs).find() && !DIGITS.matcher(signs).find()) {
      return Plain.DATE;
    }
    return DigitMask.of(tokens).orElse(Plain.NUMBER);
  }

  /**
   * One section of a format.
   *
   * @param comparison which numbers it applies to, relative to the bound, such as {@code <=}
   */
  record Section(String comparison, double bound, boolean isConditional, NumberStyle style) {
    boolean takes(double number) {
      return comparison.contains(number < bound ? "<" : number > bound ? ">" : "=");
    }
  }
}
