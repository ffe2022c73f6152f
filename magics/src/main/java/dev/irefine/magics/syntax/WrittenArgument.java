package dev.irefine.magics.syntax;

import dev.irefine.magics.syntax.Statement.Invocation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value in the line of a magic as it is written, for code that edits the line.
 *
 * @param word its index among the line's words
 * @param text its value, or the text as written if that has a parameter
 * @param option the option that it belongs to, or null for an operand
 * @param index its index among the values of that option, or among the operands
 * @param siblings how many those are
 * @param placeholder its name in the magic's usage, such as {@code COLUMN}
 */
public record WrittenArgument(
    int word,
    String text,
    boolean hasParameter,
    @Nullable Option option,
    int index,
    int siblings,
    String placeholder) {

  /** The values of a call. There are none if its line cannot be read. */
  public static List<WrittenArgument> in(Invocation call, Signature signature) {
    MagicLine line = MagicLine.unexpanded(call.line());
    List<Word> words = line.words();
    var all = new ArrayList<WrittenArgument>();
    Option option = null;
    int first = 0;
    for (int end = 0; end <= words.size(); end++) {
      if (end == words.size() || words.get(end).isOption()) {
        Arity arity = option == null ? signature.operands() : option.values();
        for (int at = first; at < end; at++) {
          MagicLine.Span span = line.spans().get(at);
          String written = call.line().substring(span.start(), span.end());
          boolean hasParameter = written.contains("${") && !written.startsWith("'");
          String text = hasParameter ? written : words.get(at).text();
          all.add(
              new WrittenArgument(
                  at,
                  text,
                  hasParameter,
                  option,
                  at - first,
                  end - first,
                  arity.placeholder(at - first)));
        }
        if (end < words.size()) {
          String name = words.get(end).text();
          option = signature.option(name).orElse(Option.of(name, ""));
        }
        first = end + 1;
      }
    }
    return all;
  }

  public boolean belongsTo(Option other) {
    return other.equals(option);
  }
}
