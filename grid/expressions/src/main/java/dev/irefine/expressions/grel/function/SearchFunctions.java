package dev.irefine.expressions.grel.function;

import static dev.irefine.expressions.grel.function.FunctionBuilder.function;
import static dev.irefine.expressions.grel.function.ParameterType.NEEDLE;
import static dev.irefine.expressions.grel.function.ParameterType.STRING;
import static dev.irefine.expressions.grel.function.ParameterType.TEXT;

import dev.irefine.expressions.grel.value.ArrayBuilder;
import dev.irefine.expressions.grel.value.Regex;
import dev.irefine.expressions.grel.value.ValueLimits;
import dev.irefine.expressions.grel.value.Values;
import dev.irefine.model.cell.CellError;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finding and replacing strings and regular expressions. */
final class SearchFunctions {
  /** How many characters repeated replacement may add before it is taken to be endless. */
  private static final int MAX_GROWTH = 100_000;

  /** A regular expression, or a string that spells one. */
  private static final ParameterType<Regex> REGEX =
      ParameterType.prepared(
          "a regular expression",
          value ->
              value instanceof String source
                  ? new Regex(Pattern.compile(source))
                  : value instanceof Regex regex ? regex : null);

  private static final ParameterType<String[]> STRINGS =
      ParameterType.of("an array", value -> value instanceof Object[] array ? labels(array) : null);
  private static final ParameterType<String[]> STRING_OR_STRINGS =
      ParameterType.of(
          "a string or an array",
          value ->
              value instanceof String only
                  ? new String[] {only}
                  : value instanceof Object[] array ? labels(array) : null);

  static final List<FunctionDefinition> ALL =
      List.of(
          function(
                  "contains(string, find)",
                  "Whether the string contains some text, or a match of a regular expression.")
              .example("'Blue Lagoon'.contains(/lagoon/i)", "true")
              .nullIfLenient()
              .as(STRING, NEEDLE, SearchFunctions::contains),
          function(
                  "indexOf(string, find)",
                  "Where find first occurs in the string, counting from 0. It is -1 if find does not occur.")
              .example("'banana'.indexOf('an')", "1")
              .as(STRING, STRING, (text, needle) -> (long) text.indexOf(needle)),
          function("lastIndexOf(string, find)", "Like indexOf, but for the last occurrence.")
              .example("'banana'.lastIndexOf('an')", "3")
              .as(STRING, STRING, (text, needle) -> (long) text.lastIndexOf(needle)),
          function(
                  "find(text, find)", "Lists every occurrence of a string or a regular expression.")
              .example("'a1 b22'.find(/\\d+/)", "[\"1\", \"22\"]")
              .untyped(2, 2, arguments -> find(arguments[0], arguments[1])),
          function(
                  "match(text, regex)",
                  "If the regular expression matches the whole text, lists what its groups in brackets matched. Otherwise it gives null.")
              .example("'AB-12'.match(/(\\w+)-(\\d+)/)", "[\"AB\", \"12\"]")
              .needs("a valid regular expression. Write it between slashes to be shown the mistake")
              .nullIfLenient()
              .as(TEXT, REGEX, SearchFunctions::match),
          function(
                  "replace(text, find, replacement)",
                  "Replaces every occurrence of a string or a regular expression. With a regular expression, $1 in the replacement stands for its first group in brackets.")
              .example("'31/01'.replace(/(\\d+).(\\d+)/, '$2-$1')", "01-31")
              .needs(
                  "a group in its regex for each $ in the replacement. Write \\\\$ for a dollar sign, and \\\\\\\\ for a backslash")
              .as(TEXT, NEEDLE, STRING, SearchFunctions::replace),
          function(
                  "replaceChars(text, from, to)",
                  "Replaces each character listed in from with the one at the same position in to. If to has none there, the character is removed.")
              .example("'crème!'.replaceChars('è!', 'e')", "creme")
              .as(TEXT, STRING, STRING, StringUtils::replaceChars),
          function(
                  "replaceEach(string, finds, replacements)",
                  "Replaces each of the finds with its replacement. It repeats until none is left, or runs once if that would never end."
                      + " If there are fewer replacements than finds, the last is used for the rest.")
              .example("'ä ö'.replaceEach(['ä', 'ö'], ['ae', 'oe'])", "ae oe")
              .as(STRING, STRINGS, STRING_OR_STRINGS, SearchFunctions::replaceEach));

  private SearchFunctions() {}

  private static boolean contains(String text, Object needle) {
    return needle instanceof Regex regex
        ? regex.matcher(text).find()
        : text.contains((String) needle);
  }

  /** Occurrences of a string may overlap, and those of a regex do not. */
  private static Object find(@Nullable Object input, @Nullable Object needle) {
    var found = new ArrayBuilder();
    if (input != null && needle instanceof Regex regex) {
      for (Matcher matcher = regex.matcher(Values.text(input)); matcher.find(); ) {
        found.add(matcher.group());
      }
    } else if (input != null && needle instanceof String literal && !literal.isEmpty()) {
      String text = Values.text(input);
      for (int at = text.indexOf(literal); at >= 0; at = text.indexOf(literal, at + 1)) {
        found.add(literal);
      }
    }
    return found.toArray();
  }

  private static @Nullable Object match(String text, Regex regex) {
    Matcher matcher = regex.matcher(text);
    if (!matcher.matches()) {
      return null;
    }
    var groups = new Object[matcher.groupCount()];
    Arrays.setAll(groups, group -> matcher.group(group + 1));
    return groups;
  }

  private static String replace(String text, Object needle, String replacement) {
    if (needle instanceof Regex regex) {
      return regex.replaceAll(text, replacement);
    }
    String literal = (String) needle;
    if ((text.length() + 1L) * replacement.length() > ValueLimits.MAX_CHARACTERS) {
      long count = literal.isEmpty() ? text.length() : StringUtils.countMatches(text, literal);
      ValueLimits.checkText(count * replacement.length());
    }
    return text.replace(literal, replacement);
  }

  private static Object replaceEach(String text, String[] finds, String[] given) {
    if (given.length == 0 || given.length > finds.length) {
      return new CellError("replaceEach needs at least one replacement, and no more than finds");
    }
    String[] replacements = Arrays.copyOf(given, finds.length);
    Arrays.fill(replacements, given.length, finds.length, given[given.length - 1]);
    String once = StringUtils.replaceEach(text, finds, replacements);
    String replaced = once;
    // Text that still changes after a round for each find, or that grows too much, will never
    // settle.
    for (int round = 0;
        round < finds.length && replaced.length() < MAX_GROWTH + once.length();
        round++) {
      String next = StringUtils.replaceEach(replaced, finds, replacements);
      if (next.equals(replaced)) {
        return next;
      }
      replaced = next;
    }
    return once;
  }

  private static String[] labels(@Nullable Object[] values) {
    return Arrays.stream(values).map(Values::label).toArray(String[]::new);
  }
}
