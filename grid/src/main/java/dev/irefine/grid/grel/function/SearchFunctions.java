package dev.irefine.grid.grel.function;

import static dev.irefine.grid.grel.function.Define.function;
import static dev.irefine.grid.grel.function.Param.NEEDLE;
import static dev.irefine.grid.grel.function.Param.STRING;
import static dev.irefine.grid.grel.function.Param.TEXT;

import dev.irefine.grid.grel.value.Regex;
import java.util.List;

/** Finding and replacing strings and regular expressions. */
final class SearchFunctions {
  static final List<Definition> ALL =
      List.of(
          function("contains(string, find)", "Whether a string or a regex occurs in the string.")
              .example("'Blue Lagoon'.contains(/lagoon/i)", "true")
              .lenient()
              .as(STRING, NEEDLE, SearchFunctions::contains),
          function(
                  "replace(text, find, replacement)",
                  "Replaces every occurrence of a string or a regex. $1 stands for a regex's group.")
              .example("'31/01'.replace(/(\\d+).(\\d+)/, '$2-$1')", "01-31")
              .as(TEXT, NEEDLE, STRING, SearchFunctions::replace));

  private SearchFunctions() {}

  private static boolean contains(String text, Object needle) {
    return needle instanceof Regex regex
        ? regex.matcher(text).find()
        : text.contains((String) needle);
  }

  private static String replace(String text, Object needle, String replacement) {
    if (needle instanceof Regex regex) {
      return regex.replaceAll(text, replacement);
    }
    return text.replace((String) needle, replacement);
  }
}
