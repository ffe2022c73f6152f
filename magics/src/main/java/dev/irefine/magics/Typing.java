package dev.irefine.magics;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.grel.Expression;
import dev.irefine.grid.grel.Grel;
import dev.irefine.magics.commands.HelpMagic;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Line;
import dev.irefine.magics.syntax.Option;
import dev.irefine.magics.syntax.Shape;
import dev.irefine.magics.syntax.Signature;
import dev.irefine.magics.syntax.Signature.Body;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.magics.syntax.Word;
import dev.irefine.magics.view.Display;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Help for a cell that is still being typed: completion, inspection and whether it is whole. */
final class Typing {
  private static final Pattern NAME_END = Pattern.compile("[\\p{L}\\p{N}_]*$");
  private static final Pattern CELLS_DOT = Pattern.compile("cells\\.[\\p{L}\\p{N}_]*$");
  private static final Pattern WORD_END = Pattern.compile("(?:\"[^\"]*|'[^']*|\\S*)$");
  private static final Pattern MAGIC_LINE = Pattern.compile("\\s*%%?(\\S+)(\\s.*)", Pattern.DOTALL);

  private Typing() {}

  /** A cell magic ends with an empty line, and bare GREL when its brackets are closed. */
  static boolean isComplete(String code) {
    try {
      for (Statement statement : CellParser.parse(code)) {
        if (statement instanceof Statement.Invocation call && call.body() != null) {
          return !call.body().isBlank() && call.body().endsWith("\n");
        } else if (statement instanceof Statement.BareExpression bare) {
          Expression.parse(bare.code());
        }
      }
      return true;
    } catch (Refusal refusal) {
      // Any other mistake is complete: running the cell will explain it.
      String bare = code.replaceAll("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'", "s");
      long open =
          bare.chars().map(c -> c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0).sum();
      return code.stripLeading().startsWith("%")
          || code.endsWith("\n\n")
          || (open <= 0 && !bare.matches("(?s).*[-+*/%.,<>=]\\s*"));
    }
  }

  static Completions complete(String code, int cursor, List<String> columns) {
    String line = code.substring(code.lastIndexOf('\n', cursor - 1) + 1, cursor);
    Matcher magic = MAGIC_LINE.matcher(line);
    if (line.stripLeading().matches("%\\S*")) {
      String sign = line.contains("%%") ? "%%" : "%";
      Stream<Magic> fitting =
          Magics.all().stream()
              .filter(one -> sign.equals("%") || one.signature().body() != Body.NONE);
      return offer(line.strip(), cursor, fitting.map(one -> sign + one.name()));
    } else if (magic.matches() && !magic.group(2).contains(" = ")) {
      return Magics.named(magic.group(1))
          .map(one -> argument(one.signature(), magic.group(2), cursor, columns))
          .orElse(new Completions(List.of(), cursor, cursor));
    }
    Stream<String> names =
        CELLS_DOT.matcher(line).find()
            ? columns.stream().filter(column -> NAME_END.matcher(column).matches())
            : Grel.entries().stream().map(Grel.Entry::name);
    return offer(ending(NAME_END, line), cursor, names);
  }

  /** The help for the function at the cursor, or else for the magic of its line. */
  static Optional<Display> inspect(String code, int cursor) {
    String before = ending(NAME_END, code.substring(0, cursor).replaceFirst("\\($", ""));
    String name = before + code.substring(cursor).split("[^\\p{L}\\p{N}_]", 2)[0];
    String line = code.substring(code.lastIndexOf('\n', cursor - 1) + 1).stripLeading();
    String magic = line.startsWith("%") ? line.split("\\s", 2)[0] : "";
    Optional<Display> function =
        magic.endsWith(name)
            ? Optional.empty()
            : Grel.entry(name).flatMap(entry -> HelpMagic.about(name));
    return function.or(() -> HelpMagic.about(magic));
  }

  private static Completions argument(
      Signature signature, String typed, int cursor, List<String> columns) {
    try {
      String word = unfinishedWord(typed);
      if (word.startsWith("-")) {
        return offer(word, cursor, signature.options().stream().map(Option::name));
      }
      Shape shape = signature.operands();
      int index = 0;
      for (Word earlier :
          Line.split(typed.substring(0, typed.length() - word.length()), Map.of()).words()) {
        shape =
            earlier.isOption()
                ? signature.option(earlier.text()).map(Option::values).orElse(new Shape(""))
                : shape;
        index = earlier.isOption() ? 0 : index + 1;
      }
      String placeholder = shape.placeholder(index);
      String start = word.replaceFirst("^[\"']", "");
      Stream<String> values =
          placeholder.contains("|")
              ? Arrays.stream(placeholder.split("\\|", -1))
              : placeholder.matches("COLUMN|OLD") ? columns.stream() : Stream.of();
      return new Completions(
          values.filter(value -> value.startsWith(start)).map(Word::spell).toList(),
          cursor - word.length(),
          cursor);
    } catch (Refusal refusal) {
      return new Completions(List.of(), cursor, cursor);
    }
  }

  private static String unfinishedWord(String typed) {
    return ending(WORD_END, typed.replaceAll("(?<=\\s)(\"[^\"]*\"|'[^']*')(?=\\s)", "closed"));
  }

  private static String ending(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    return matcher.find() ? matcher.group() : "";
  }

  private static Completions offer(String start, int cursor, Stream<String> words) {
    return new Completions(
        words.filter(word -> word.startsWith(start)).sorted().toList(),
        cursor - start.length(),
        cursor);
  }
}
