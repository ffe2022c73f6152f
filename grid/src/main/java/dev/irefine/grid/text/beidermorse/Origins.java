package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Automaton.Case;
import dev.irefine.grid.text.beidermorse.Automaton.Move;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The languages that a name may come from, as a bit each in an int. */
final class Origins {
  /** No restriction, which is not the same as a list of every language. */
  static final int ANY = -1;

  private static final List<String> NAMES =
      RuleFile.read("gen_languages").map(fields -> fields.get(0)).toList();

  private static final String LINE_ENDS = "\n\r\u0085\u2028\u2029";

  /** Gives the languages that some letters leave open. */
  private static final Automaton<Integer> CLUES =
      new Automaton<>(
          RuleFile.read("gen_lang").map(Origins::clue).toList(),
          Integer.MAX_VALUE,
          ANY,
          (left, right) -> left & right);

  private Origins() {}

  /** From names such as {@code polish+czech}. */
  static int named(String names) {
    return Arrays.stream(StringUtils.split(names, '+'))
        .mapToInt(name -> 1 << NAMES.indexOf(name))
        .reduce(0, (left, right) -> left | right);
  }

  /** The language whose rules to use: the only one, or else those for any. */
  static String rulesFor(int origins) {
    return Integer.bitCount(origins) == 1
        ? NAMES.get(Integer.numberOfTrailingZeros(origins))
        : "any";
  }

  /** Of a name in lower case. Clues that contradict each other leave any language open. */
  static int guess(String name) {
    int origins = (1 << NAMES.size()) - 1 & leftOpen(name);
    // The clues are regular expressions, whose $ also matches before a last line end.
    if (!name.isEmpty() && LINE_ENDS.indexOf(name.charAt(name.length() - 1)) >= 0) {
      origins &= leftOpen(name.substring(0, name.length() - (name.endsWith("\r\n") ? 2 : 1)));
    }
    return origins == 0 ? ANY : origins;
  }

  /** Of one pronunciation reached twice. Commons Codec lets the later narrow an earlier ANY. */
  static int union(int earlier, int later) {
    return earlier == ANY ? later : earlier | later;
  }

  private static int leftOpen(String name) {
    Move<Integer> move = CLUES.start();
    int origins = ANY;
    for (int at = 0; at < name.length(); at++) {
      move = CLUES.next(move, name.charAt(at));
      origins &= move.outcome();
    }
    return origins & CLUES.end(move).outcome();
  }

  /** A pattern, some languages, and whether it speaks for them or against them. */
  private static Case<Integer> clue(List<String> fields) {
    String pattern = fields.get(0);
    int anchor = pattern.startsWith("^") ? 1 : 0;
    int origins = named(fields.get(1));
    return new Case<>(
        Shape.of(pattern.substring(0, anchor), pattern.substring(anchor)),
        1,
        Boolean.parseBoolean(fields.get(2)) ? origins : ~origins);
  }
}
