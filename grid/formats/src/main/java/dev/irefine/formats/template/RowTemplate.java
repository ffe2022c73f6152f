package dev.irefine.formats.template;

import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.model.error.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The template for one row: text with placeholders, written {@code {{GREL}}} or {@code ${column}}.
 *
 * @param texts the text before each placeholder, and then the text after the last
 */
public record RowTemplate(List<String> texts, List<Placeholder> placeholders) {
  /** In three opening braces, the first is literal text, as templates for BibTeX and JSON need. */
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          \\\\(?<escaped>[\\\\{$])
          | \\$\\{(?<column>[^{}][^}]*+)}
          | \\{\\{(?!\\{)(?<code>(?:[^}"']++ | "(?:[^"\\\\]++|\\\\.)*+" | '(?:[^'\\\\]++|\\\\.)*+')*+ | [^}]*+)}}
          | \\{\\{(?!\\{)
          """,
          Pattern.COMMENTS | Pattern.DOTALL);

  /**
   * One expression in a template.
   *
   * @param written the placeholder as it was typed, for messages
   */
  public record Placeholder(String written, Expression expression) {}

  /**
   * Reads OpenRefine's syntax, in which a backslash can escape a brace, a dollar or itself.
   *
   * @param grel parses an expression as the notebook does
   */
  public static RowTemplate parse(String source, Function<String, Expression> grel) {
    var template = new RowTemplate(new ArrayList<>(), new ArrayList<>());
    var text = new StringBuilder();
    Matcher token = TOKEN.matcher(source);
    while (token.find()) {
      token.appendReplacement(text, "");
      if (token.group("escaped") != null) {
        text.append(token.group("escaped"));
      } else if (token.group("column") != null || token.group("code") != null) {
        template.texts.add(text.toString());
        template.placeholders.add(placeholder(token, grel));
        text.setLength(0);
      } else {
        throw new Refusal(
            "read the template",
            "the {{ on line %s of the row's text has no }} to close it. Close it, or write \\{{ for the braces themselves."
                .formatted(source.substring(0, token.end()).lines().count()));
      }
    }
    template.texts.add(token.appendTail(text).toString());
    return template;
  }

  private static Placeholder placeholder(Matcher token, Function<String, Expression> grel) {
    String column = token.group("column");
    try {
      return new Placeholder(
          token.group(),
          grel.apply(
              column == null
                  ? token.group("code")
                  : "cells[" + GrelLiterals.string(column) + "].value"));
    } catch (Refusal refusal) {
      throw refusal.during("read " + token.group());
    }
  }
}
