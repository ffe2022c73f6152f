package dev.irefine.magics.commands.edit;

import dev.irefine.expressions.grel.Expression;
import dev.irefine.expressions.grel.GrelLiterals;
import dev.irefine.magics.commands.common.RowOptions;
import dev.irefine.magics.commands.common.Steps;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.MagicContext;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.workflow.operation.OnError;
import dev.irefine.workflow.operation.Operation;
import dev.irefine.workflow.operation.cells.TextTransform;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** {@code %replace}. Its step is an ordinary transform, so OpenRefine can replay it. */
final class ReplaceMagic {
  private static final Option FIND = Option.of("--find TEXT", "the text to look for");
  private static final Option WITH =
      Option.of("--with TEXT", "the text to put in its place. By default it is just removed");
  private static final Option REGEX =
      Option.of(
          "--regex",
          "read `--find` as a regular expression. In `--with`, `$1` then stands for its first "
              + "group in brackets");
  private static final Option IGNORE_CASE =
      Option.of("--ignore-case", "take capitals and small letters as the same");
  private static final Option WHOLE_WORDS =
      Option.of("--whole-words", "do not replace a part of a longer word");

  static final Magic MAGIC =
      Magic.of(
              "replace COLUMN...",
              "Finds some text inside the cells of a column, and replaces it. Cells that hold "
                  + "numbers or dates are left as they are. Each column that you name becomes one "
                  + "step.")
          .options(FIND, WITH, REGEX, IGNORE_CASE, WHOLE_WORDS)
          .options(Steps.FILTERED)
          .example("%replace email --find example.com --with example.org")
          .does(ReplaceMagic::replace);

  private ReplaceMagic() {}

  private static void replace(MagicContext context, Arguments arguments) {
    Expression expression =
        Expression.parse(
            "if(value.type() == \"string\", value.replace(%s), value)"
                .formatted(findAndReplacement(arguments)));
    Steps.run(
        context,
        arguments,
        arguments.operandTexts().stream()
            .<Operation>map(
                column ->
                    new TextTransform(
                        RowOptions.selection(context, arguments, column),
                        column,
                        expression,
                        OnError.KEEP,
                        0))
            .toList());
  }

  /** The two arguments of GREL's {@code replace}. */
  private static String findAndReplacement(Arguments arguments) {
    String find = arguments.required(FIND);
    String replacement = arguments.text(WITH).orElse("");
    if (find.isEmpty()) {
      throw arguments.misuse("--find is empty. Give the text to look for.");
    } else if (arguments.has(REGEX)) {
      requireValid(arguments, find);
    } else if (arguments.has(IGNORE_CASE) || arguments.has(WHOLE_WORDS)) {
      find = find.replaceAll("\\p{Punct}", "\\\\$0");
      replacement = Matcher.quoteReplacement(replacement);
    } else {
      return GrelLiterals.string(find) + ", " + GrelLiterals.string(replacement);
    }
    String words = arguments.has(WHOLE_WORDS) ? "(?U)(?<!\\w)(?:" + find + ")(?!\\w)" : find;
    return regexLiteral((arguments.has(IGNORE_CASE) ? "(?iu)" : "") + words)
        + ", "
        + GrelLiterals.string(replacement);
  }

  private static void requireValid(Arguments arguments, String regex) {
    try {
      Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      throw arguments.misuse(
          "--find is not a valid regular expression ("
              + e.getDescription()
              + "). Put a backslash before a character that should stand for itself.");
    }
  }

  /** Escapes each slash that has no backslash yet, since it would end the literal. */
  private static String regexLiteral(String regex) {
    return "/" + regex.replaceAll("(?s)\\G((?:\\\\.|[^\\\\/])*+)/", "$1\\\\/") + "/";
  }
}
