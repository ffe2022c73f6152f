package dev.irefine.magics.completion;

import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.Arity;
import dev.irefine.magics.syntax.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The syntactic context of the cursor. Unlike the parser, this accepts unfinished text. */
sealed interface CursorPosition {
  Pattern MAGIC = Pattern.compile("\\s*(%%?)(\\S*)(.*)", Pattern.DOTALL);
  Pattern WORD = Pattern.compile("'(?:[^']|'')*+'?|\"(?:[^\"]|\"\")*+\"?|\\S+");

  static CursorPosition at(String code, int cursor) {
    String before = code.substring(0, cursor);
    int lineStart = before.lastIndexOf('\n') + 1;
    String line = before.substring(lineStart);
    String opening =
        before
            .substring(0, lineStart)
            .lines()
            .filter(one -> !one.isBlank() && !one.strip().startsWith("#"))
            .findFirst()
            .orElse("");
    Matcher above = MAGIC.matcher(opening);
    if (above.matches() && above.group(1).equals("%%")) {
      String body = before.substring(before.indexOf(opening) + opening.length());
      return Magics.named(above.group(2))
          .<CursorPosition>map(
              magic -> magic.signature().body().isText() ? new Prose(magic) : new Code(body, magic))
          .orElse(new Prose(null));
    }
    Matcher own = MAGIC.matcher(line);
    if (!own.matches()) {
      return line.strip().startsWith("#") || above.matches()
          ? new Prose(null)
          : new Code(before, null);
    } else if (own.group(3).isEmpty()) {
      return new Name(own.group(1), own.group(2));
    }
    return Magics.named(own.group(2))
        .map(magic -> among(magic, own.group(3)))
        .orElse(new Prose(null));
  }

  private static CursorPosition among(Magic magic, String arguments) {
    var operands = new ArrayList<String>();
    Option option = null;
    int index = 0;
    String prefix = "";
    for (Matcher word = WORD.matcher(arguments); word.find(); ) {
      if (word.end() == arguments.length()) {
        prefix = word.group();
      } else if (word.group().equals("=")) {
        return new Code(arguments.substring(word.end()), magic);
      } else if (word.group().equals("#")) {
        return new Prose(magic);
      } else if (word.group().startsWith("--")) {
        option = magic.signature().option(word.group()).orElse(Option.of(word.group(), ""));
        index = 0;
      } else {
        index++;
        if (option == null) {
          operands.add(Argument.unquoted(word.group()));
        }
      }
    }
    Arity arity = option == null ? magic.signature().operands() : option.values();
    var argument = new Argument(magic, operands, option, arity.placeholder(index), prefix);
    return argument.placeholder().equals("GREL") && !prefix.startsWith("--")
        ? new Code(argument.text(), magic)
        : argument;
  }

  /** The name of a magic, after one percent sign or two. */
  record Name(String sign, String prefix) implements CursorPosition {}

  /**
   * The cursor is in an argument of a magic.
   *
   * @param operands the operands before it
   * @param option the option whose values are being typed, if any
   * @param placeholder the name of this argument in the usage, such as {@code COLUMN}
   * @param prefix the word so far, including any opening quote
   */
  record Argument(
      Magic magic,
      List<String> operands,
      @Nullable Option option,
      String placeholder,
      String prefix)
      implements CursorPosition {
    String text() {
      return unquoted(prefix);
    }

    private static String unquoted(String word) {
      if (!word.startsWith("'") && !word.startsWith("\"")) {
        return word;
      }
      String quote = word.substring(0, 1);
      return word.substring(1).replaceAll(quote + "(" + quote + "?)", "$1");
    }
  }

  /** The cursor is in GREL. {@code before} is the expression up to the cursor. */
  record Code(String before, @Nullable Magic magic) implements CursorPosition {}

  /** A comment, or a body that is not GREL. */
  record Prose(@Nullable Magic magic) implements CursorPosition {}
}
