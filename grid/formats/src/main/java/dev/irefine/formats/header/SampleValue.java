package dev.irefine.formats.header;

import dev.irefine.model.text.Whitespace;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A field, as evidence of what its column holds.
 *
 * @param text without the white space around it
 * @param pattern the text with each run of digits, capitals or other letters as 9, A or a
 */
public record SampleValue(String text, ValueType type, String pattern) {
  static final SampleValue EMPTY = new SampleValue("", ValueType.EMPTY, "");

  private static final int LONGEST_TYPED = 40;
  private static final Set<String> MISSING =
      Set.of(
          "na", "n/a", "n.a.", "#n/a", "nan", "null", "none", "nil", "unknown", "missing", "tbd",
          "inf", "-inf", "\\n", "-", "--", ".", "..", "...", "?", "*");
  private static final Pattern NUMBER =
      Pattern.compile(
          "[-+−(]?\\p{Sc}? ?-?(?:\\d++(?:[.,]\\d++|\\.)?|\\.\\d++|\\d{1,3}(?:[.,'\u00a0]\\d{3})+(?:[.,]\\d++)?)"
              + "(?:[eE][-+]?\\d++)?(?: ?[%\\p{Sc}])?\\)?");
  private static final String TIME =
      "\\d\\d?:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)? ?(?:[ap]m|z|utc|gmt|[-+][\\d:]+)?";
  private static final String MONTH =
      "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
  private static final Pattern DATE =
      Pattern.compile(
          "(?:\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}|\\d{4}[-/]\\d\\d|(?:\\d\\d?[- /])?%s[- /]\\d{1,4}(?:,? \\d{4})?|\\d\\d?[- ]%s)(?:[t ]%s)?|%s"
              .formatted(MONTH, MONTH, TIME, TIME),
          Pattern.CASE_INSENSITIVE);
  private static final Pattern ADDRESS =
      Pattern.compile("https?://[^\\s,;|]++|[\\w.+-]++@[\\w-]++\\.[\\w.-]++");

  public static SampleValue of(String field) {
    String text = Whitespace.trim(field);
    if (text.isEmpty()) {
      return EMPTY;
    }
    String pattern = patternOf(text);
    return new SampleValue(text, typeOf(text, pattern), pattern);
  }

  public boolean isEmpty() {
    return type == ValueType.EMPTY;
  }

  /** Whether the value is of a type that a wrong separator would be unlikely to leave whole. */
  public boolean isTyped() {
    return type != ValueType.EMPTY && type != ValueType.MISSING && type != ValueType.TEXT;
  }

  boolean isInteger() {
    return pattern.equals("9") && type == ValueType.NUMBER;
  }

  boolean isYear() {
    return isInteger()
        && text.length() == 4
        && text.compareTo("18") > 0
        && text.compareTo("2101") < 0;
  }

  private static ValueType typeOf(String text, String pattern) {
    if (pattern.indexOf('@') > 0 || pattern.startsWith("a://")) {
      return ADDRESS.matcher(text).matches() ? ValueType.ADDRESS : ValueType.TEXT;
    } else if (text.length() > LONGEST_TYPED) {
      return ValueType.TEXT;
    } else if (pattern.equals("9") || pattern.equals("9.9")) {
      return ValueType.NUMBER;
    } else if (pattern.indexOf('9') >= 0) {
      if (NUMBER.matcher(text).matches()) {
        return ValueType.NUMBER;
      }
      return DATE.matcher(text).matches() ? ValueType.DATE : ValueType.TEXT;
    }
    String word = text.toLowerCase(Locale.ROOT);
    if (word.equals("true") || word.equals("false")) {
      return ValueType.BOOLEAN;
    }
    return MISSING.contains(word) ? ValueType.MISSING : ValueType.TEXT;
  }

  private static String patternOf(String text) {
    var pattern = new StringBuilder();
    char last = 0;
    for (int i = 0; i < text.length() && pattern.length() < LONGEST_TYPED; i++) {
      char next = classOf(text.charAt(i));
      if (next != last) {
        pattern.append(next);
      }
      last = next;
    }
    return pattern.toString();
  }

  private static char classOf(char character) {
    if (Character.isLetter(character)) {
      return Character.isUpperCase(character) ? 'A' : 'a';
    }
    return Character.isDigit(character) ? '9' : character;
  }
}
