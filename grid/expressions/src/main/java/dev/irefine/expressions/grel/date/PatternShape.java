package dev.irefine.expressions.grel.date;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text that a date pattern describes, as a regular expression. {@code SimpleDateFormat} does
 * not check this: it takes any number of digits for a field, and ignores whatever follows the last.
 */
final class PatternShape {
  private static final String NUMBERS = "yYdDFwWuHhKkmsS";

  private final List<String> tokens;
  private final Pattern regex;

  PatternShape(String pattern) {
    tokens = PatternLetters.tokens(pattern);
    var source = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      source.append('(').append(regexOf(i)).append(')');
    }
    regex = Pattern.compile(source.toString());
  }

  /** Null unless the whole text fits. */
  @Nullable Match match(String text) {
    Matcher matcher = regex.matcher(text);
    return matcher.matches() ? new Match(tokens, matcher) : null;
  }

  /** Text cut into the tokens of a pattern, each of which is one group. */
  record Match(List<String> tokens, Matcher groups) {
    /** The text of the first field with one of these letters. */
    @Nullable String field(String letters) {
      int group = groupOf(letters);
      return group == 0 ? null : groups.group(group);
    }

    /** The whole text, with zeros for the digits of a field. */
    String zeroing(String letters) {
      int group = groupOf(letters);
      var text = new StringBuilder(groups.group());
      if (group > 0) {
        text.replace(
            groups.start(group), groups.end(group), "0".repeat(groups.group(group).length()));
      }
      return text.toString();
    }

    private int groupOf(String letters) {
      for (int i = 0; i < tokens.size(); i++) {
        if (letters.indexOf(tokens.get(i).charAt(0)) >= 0) {
          return i + 1;
        }
      }
      return 0;
    }
  }

  private String regexOf(int at) {
    String token = tokens.get(at);
    if (!PatternLetters.isField(token)) {
      String literal = token.replace("''", "\0").replace("'", "").replace('\0', '\'');
      return Pattern.quote(literal) + "[ \\t]*";
    } else if (!isNumber(at)) {
      return "zZX".indexOf(token.charAt(0)) >= 0 ? ".{1,60}?" : "\\D{1,40}?|\\d{1,2}\\D{1,40}?";
    }
    int width = token.length();
    boolean isYear = Character.toLowerCase(token.charAt(0)) == 'y';
    if (isYear && width > 2) {
      return "\\p{Nd}{4}";
    } else if (isYear && !isNumber(at + 1)) {
      return "\\p{Nd}{2}|\\p{Nd}{4}";
    } else if (isNumber(at + 1) || (isNumber(at - 1) && width > 1)) {
      // Only their widths tell such fields apart: 2021111 could be in January or in November.
      return "\\p{Nd}{" + width + "}";
    }
    return token.charAt(0) == 'S' ? "\\d{1,9}" : "\\p{Nd}{1," + Math.max(3, width) + "}";
  }

  private boolean isNumber(int at) {
    if (at < 0 || at >= tokens.size()) {
      return false;
    }
    char letter = tokens.get(at).charAt(0);
    return (letter == 'M' || letter == 'L')
        ? tokens.get(at).length() <= 2
        : NUMBERS.indexOf(letter) >= 0;
  }
}
