package dev.irefine.expressions.grel.syntax;

import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Builds the messages for syntax errors: the cause and its position, the remedy, then the line with
 * a caret.
 */
final class SyntaxErrors {
  /** How much of a long line is shown on each side of the caret. */
  private static final int CONTEXT = 60;

  private SyntaxErrors() {}

  static Refusal at(String code, int offset, String cause, String remedy) {
    int lineStart = code.lastIndexOf('\n', offset - 1) + 1;
    int lineEnd = code.indexOf('\n', offset) < 0 ? code.length() : code.indexOf('\n', offset);
    long line = code.chars().limit(offset).filter(c -> c == '\n').count() + 1;
    int from = Math.max(lineStart, offset - CONTEXT);
    int to = Math.min(lineEnd, offset + CONTEXT);
    String before = (from > lineStart ? "..." : "") + code.substring(from, offset);
    String after = code.substring(offset, to) + (to < lineEnd ? "..." : "");
    String place = "line " + line + ", column " + (offset - lineStart + 1);
    String excerpt = (before + after).replace('\t', ' ').stripTrailing();
    String caret = " ".repeat(before.codePointCount(0, before.length())) + "^";
    return new Refusal(
        "read the expression",
        cause + " at " + place + ". " + remedy + "\n  " + excerpt + "\n  " + caret);
  }

  static Refusal strayCharacter(String code, int offset) {
    String character = Character.toString(code.codePointAt(offset));
    String remedy =
        switch (character) {
          case "&" -> "Write and(a, b) to combine tests, or + to join text.";
          case "|" -> "Write or(a, b).";
          case "!" -> "Write not(a).";
          case "?" -> "Write if(test, then, otherwise).";
          case "“", "”", "‘", "’" -> "Use straight quotes.";
          case "\u00A0" -> "It is a no-break space: type a plain one.";
          default -> "Remove it, or put it in a string.";
        };
    return at(code, offset, "\"" + character + "\" has no meaning", remedy);
  }

  static Refusal unknownFunction(String code, Token name, Set<String> functions) {
    int offset = name.span().start();
    Optional<Control> control = Control.named(name.text());
    if (control.isPresent()) {
      String remedy = "Write " + control.get().signature() + ".";
      return at(code, offset, name.text() + " cannot follow a dot", remedy);
    }
    var known = new TreeSet<>(functions);
    Arrays.stream(Control.values()).map(Control::keyword).forEach(known::add);
    String remedy = Suggestions.suggest(name.text(), known, "%help grel lists them.");
    return at(code, offset, "there is no function \"" + name.text() + "\"", remedy);
  }
}
