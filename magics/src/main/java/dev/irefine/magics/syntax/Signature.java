package dev.irefine.magics.syntax;

import dev.irefine.expressions.grel.Language;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.error.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a magic takes. Parsing, help and completion all come from this. */
public record Signature(String name, Arity operands, List<Option> options, Body body) {
  /**
   * Finds an option in an expression. It also matches strings, regular expressions and comments, so
   * that text inside them is skipped.
   */
  private static final Pattern OPTION_IN_CODE =
      Pattern.compile(
          """
          (?<!\\S)(--[a-z][a-z-]++)(?![^\\s=])
          | "(?:[^"\\\\]++|\\\\.)*+" | '(?:[^'\\\\]++|\\\\.)*+'
          | [(,]\\s*+/(?:[^/\\\\]++|\\\\.)*+/ | \\#.*
          """,
          Pattern.COMMENTS);

  public Optional<Option> option(String optionName) {
    return options.stream().filter(option -> option.name().equals(optionName)).findFirst();
  }

  public String usage() {
    String start = ("%" + name + " " + operands.text()).strip();
    return switch (body) {
      case EXPRESSION -> start + " = GREL";
      case OPTIONAL_EXPRESSION -> start + " [= GREL]";
      case TEXT -> "%" + start;
      case NONE, OPTIONAL_TEXT -> start;
    };
  }

  Option require(String optionName) {
    String[] parts = optionName.split("=", 2);
    if (parts.length == 2 && option(parts[0]).isPresent()) {
      throw misuse(
          "an option is followed by a space, not by =. Write " + require(parts[0]).usage() + ".");
    }
    List<String> names = options.stream().map(Option::name).toList();
    return option(optionName)
        .orElseThrow(
            () ->
                misuse(
                    "it has no option "
                        + optionName
                        + ". "
                        + Suggestions.suggest(optionName, names, "Quote it if it is a value.")));
  }

  /**
   * The expression or the text of a call, if it has one. Comments alone are no expression.
   *
   * @param inline what follows a lone {@code =}
   * @param cell the lines below a {@code %%} magic
   */
  @Nullable String bodyOf(@Nullable String inline, @Nullable String cell) {
    boolean absent =
        cell == null
            || cell.lines().allMatch(body.isText() ? String::isBlank : CellParser::isIgnored);
    if (inline != null && (body == Body.NONE || body.isText())) {
      throw misuse("it takes no expression. Quote the = if it is a value.");
    } else if (!absent && body == Body.NONE) {
      throw misuse("it takes no text below its line. Write it with one %.");
    } else if (inline != null && !absent) {
      throw misuse("it has one expression after = and another below. Keep one.");
    } else if (inline == null && absent && body == Body.EXPRESSION) {
      throw misuse("it needs an expression: after a lone =, or below %%" + name + ".");
    } else if (absent && body == Body.TEXT) {
      throw misuse("it needs its text in the lines below %%" + name + ".");
    }
    String text = absent ? inline : cell;
    if (text != null && !body.isText()) {
      refuseOptionsIn(text, absent ? "before the =" : "on the first line");
    }
    return text;
  }

  private void refuseOptionsIn(String expression, String rightPlace) {
    Matcher found = OPTION_IN_CODE.matcher(expression);
    while (found.find()) {
      String word = found.group(1);
      // Two minus signs before a name are never valid GREL, but can be valid Python.
      if (word != null && (option(word).isPresent() || Language.of(expression) == Language.GREL)) {
        throw misuse(
            ("%s is inside the expression, and options go %s. Write %%%s … %s … = " + "EXPRESSION.")
                .formatted(word, rightPlace, name, word));
      }
    }
  }

  Refusal misuse(String reason) {
    return new Refusal("run %" + name, reason + " See %help " + name + ".");
  }

  /** Whether a magic takes an expression or a block of text, in addition to its arguments. */
  public enum Body {
    NONE,
    /** After a lone {@code =}, or as the body of the cell. */
    EXPRESSION,
    OPTIONAL_EXPRESSION,
    /** The body of the cell, as typed. */
    TEXT,
    OPTIONAL_TEXT;

    public boolean isText() {
      return this == TEXT || this == OPTIONAL_TEXT;
    }
  }
}
