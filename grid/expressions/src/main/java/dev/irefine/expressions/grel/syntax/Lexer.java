package dev.irefine.expressions.grel.syntax;

import dev.irefine.expressions.grel.syntax.Token.Kind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads tokens on demand, since only the parser knows whether a slash opens a regex. */
final class Lexer {
  private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]*)?([eE][-+]?[0-9]+)?");
  private static final Pattern SYMBOL = Pattern.compile("[<>=!]=|<>|[-+*/%<>=.,()\\[\\]]");
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{Nd}_]*");

  private final String code;
  private final Matcher matcher;
  private int position;

  Lexer(String code) {
    this.code = code;
    this.matcher = NAME.matcher(code);
  }

  static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  Token next() {
    while (position < code.length() && Character.isWhitespace(code.charAt(position))) {
      position++;
    }
    int start = position;
    if (start == code.length()) {
      return token(Kind.END, "", start);
    } else if (code.charAt(start) == '"' || code.charAt(start) == '\'') {
      return string(start);
    } else if (skip(NAME)) {
      return token(Kind.NAME, matcher.group(), start);
    } else if (skip(SYMBOL)) {
      return token(Kind.SYMBOL, matcher.group(), start);
    } else if (skip(NUMBER)) {
      return token(Kind.LITERAL, number(matcher.group()), start);
    }
    throw SyntaxErrors.strayCharacter(code, start);
  }

  /** The regex that the slash just read opens. */
  Token regex() {
    int start = position - 1;
    String body = delimited(start, "regular expression");
    int flags = 0;
    if (code.startsWith("i", position)) {
      flags = Pattern.CASE_INSENSITIVE;
      position++;
    }
    try {
      return token(Kind.LITERAL, Pattern.compile(body, flags), start);
    } catch (PatternSyntaxException e) {
      throw SyntaxErrors.at(
          code,
          start + 1 + Math.min(Math.max(e.getIndex(), 0), body.length()),
          "the regular expression is not valid (" + e.getDescription() + ")",
          "Put a backslash before a character that should stand for itself.");
    }
  }

  private Token string(int start) {
    String body = delimited(start, "string");
    var text = new StringBuilder();
    for (int i = 0; i < body.length(); i++) {
      char c = body.charAt(i);
      text.append(c == '\\' ? unescape(body.charAt(++i)) : c);
    }
    return token(Kind.LITERAL, text.toString(), start);
  }

  private static char unescape(char c) {
    return switch (c) {
      case 't' -> '\t';
      case 'n' -> '\n';
      case 'r' -> '\r';
      default -> c;
    };
  }

  /** The raw text between the delimiter at {@code start} and its next unescaped occurrence. */
  private String delimited(int start, String what) {
    char delimiter = code.charAt(start);
    for (int i = start + 1; i < code.length(); i += code.charAt(i) == '\\' ? 2 : 1) {
      if (code.charAt(i) == delimiter) {
        position = i + 1;
        return code.substring(start + 1, i);
      }
    }
    throw SyntaxErrors.at(
        code, start, "a " + what + " never closes", "End it with " + delimiter + ".");
  }

  private static Object number(String digits) {
    try {
      return Long.valueOf(digits);
    } catch (NumberFormatException notALong) {
      return Double.valueOf(digits);
    }
  }

  private boolean skip(Pattern pattern) {
    boolean found = matcher.usePattern(pattern).region(position, code.length()).lookingAt();
    if (found) {
      position = matcher.end();
    }
    return found;
  }

  private Token token(Kind kind, Object value, int start) {
    return new Token(kind, value, new SourceRange(start, position));
  }
}
