package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Automaton.Step;
import dev.irefine.grid.text.beidermorse.Cases.Case;
import dev.irefine.grid.text.beidermorse.Cases.Settled;
import dev.irefine.grid.text.beidermorse.Cases.Window;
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

  /** A move's output is the languages that its letter leaves open. */
  private static final Automaton<Window> CLUES =
      automaton(
          new Cases<>(RuleFile.read("gen_lang").map(Origins::clue).toList(), Integer.MAX_VALUE));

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
    int state = Automaton.START;
    int origins = ANY;
    for (int at = 0; at < name.length(); at++) {
      long move = CLUES.move(state, CLUES.column(name.charAt(at)));
      origins &= (int) move;
      state = Automaton.target(move);
    }
    return origins & (int) CLUES.move(state, Automaton.END);
  }

  private static Automaton<Window> automaton(Cases<Integer> clues) {
    return new Automaton<>(
        clues.letters(),
        Window.START,
        (window, letter) -> {
          Settled<Integer> settled = clues.settle(window, letter);
          int open = settled.said().stream().reduce(ANY, (left, right) -> left & right);
          return new Step<>(Integer.toUnsignedLong(open), settled.rest());
        });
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
