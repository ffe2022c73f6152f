package dev.irefine.magics.syntax;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Numbers;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The literals that papermill injects: Python's strings, numbers, True, False and None. */
final class PythonLiteral {
  private static final String COMMENT = "\\s*(?:#.*)?";
  private static final Pattern STRING =
      Pattern.compile("([rR]?)([\"'])((?:(?!\\2)[^\\\\]|\\\\.)*+)\\2" + COMMENT);
  private static final Pattern BARE = Pattern.compile("([^\\s#]+)" + COMMENT);
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d[\\d_]*+\\.?[\\d_]*+|\\.\\d[\\d_]*+)([eE][-+]?\\d+)?");
  private static final Pattern ESCAPE =
      Pattern.compile(
          "\\\\(?:(x\\p{XDigit}{2}|u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4})|([0-7]{1,3})|([\\\\'\"abfnrtv]))");

  private PythonLiteral() {}

  static @Nullable Object parse(String name, String text) {
    Matcher string = STRING.matcher(text.strip());
    if (string.matches()) {
      return string.group(1).isEmpty()
          ? ESCAPE
              .matcher(string.group(3))
              .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape)))
          : string.group(3);
    }
    Matcher bare = BARE.matcher(text.strip());
    String word = bare.matches() ? bare.group(1) : "";
    if (NUMBER.matcher(word).matches()) {
      return number(name, word.replace("_", ""));
    }
    return switch (word) {
      case "True" -> true;
      case "False" -> false;
      case "None" -> null;
      default ->
          throw new Refusal(
              "set " + name,
              "a parameter is a quoted string, a number, True, False or None. To change a column, write %%transform %s = EXPRESSION. To compare in GREL, write == instead. Cells do not run Python."
                  .formatted(name));
    };
  }

  static String write(@Nullable Object value) {
    if (value instanceof String text) {
      return new TextNode(text).toString();
    } else if (value instanceof Boolean truth) {
      return truth ? "True" : "False";
    }
    return Objects.toString(value, "None");
  }

  private static Number number(String name, String digits) {
    Number number = Numbers.parse(digits);
    if (number == null
        || (number instanceof Double real && (real.isInfinite() || digits.matches("[-+]?\\d+")))) {
      throw new Refusal(
          "set " + name,
          "a number this large would lose digits. Put it in quotes, or give it to papermill with -r.");
    }
    return number;
  }

  private static String unescape(MatchResult escape) {
    if (escape.group(1) != null) {
      return Character.toString(Integer.parseInt(escape.group(1).substring(1), 16));
    } else if (escape.group(2) != null) {
      return Character.toString(Integer.parseInt(escape.group(2), 8));
    }
    int control = "abfnrtv".indexOf(escape.group(3));
    return control < 0 ? escape.group(3) : Character.toString("\007\b\f\n\r\t\013".charAt(control));
  }
}
