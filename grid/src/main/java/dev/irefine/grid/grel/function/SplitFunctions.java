package dev.irefine.grid.grel.function;

import static dev.irefine.grid.grel.function.Define.function;
import static dev.irefine.grid.grel.function.Param.BOOLEAN;
import static dev.irefine.grid.grel.function.Param.NEEDLE;
import static dev.irefine.grid.grel.function.Param.TEXT;

import dev.irefine.grid.grel.value.Regex;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** From a string to an array of its parts. */
final class SplitFunctions {
  static final List<Definition> ALL =
      List.of(
          function(
                  "split(text, separator, keepEmpty?)",
                  "Splits at a string or a regex. Empty parts are dropped unless keepEmpty is true.")
              .example("'a,,b'.split(',')", "[\"a\", \"b\"]")
              .as(TEXT, NEEDLE, BOOLEAN.or(false), SplitFunctions::split));

  private SplitFunctions() {}

  private static Object[] split(String text, Object separator, boolean keepEmpty) {
    String[] parts =
        separator instanceof Regex regex
            ? regex.split(text)
            : StringUtils.splitByWholeSeparatorPreserveAllTokens(text, (String) separator);
    return keepEmpty ? parts : withoutEmpty(parts);
  }

  private static Object[] withoutEmpty(String[] parts) {
    int kept = 0;
    for (String part : parts) {
      if (!part.isEmpty()) {
        parts[kept++] = part;
      }
    }
    return kept == parts.length ? parts : Arrays.copyOf(parts, kept);
  }
}
