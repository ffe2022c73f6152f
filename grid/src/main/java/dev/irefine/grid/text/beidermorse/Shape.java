package dev.irefine.grid.text.beidermorse;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a rule asks of the letters around a place in a text.
 *
 * @param before of the letters that lead up to that place
 * @param from of the letters from that place on
 */
record Shape(List<Slot> before, List<Slot> from) {
  /** Stands for the letter before the start, and the one past the end. */
  static final char EDGE = Character.MAX_VALUE;

  private static final Pattern SLOT = Pattern.compile("\\[[^]]+]|.");

  /** Each part is a run of letters, classes such as {@code [^aeiou]}, and anchors. */
  static Shape of(String before, String from) {
    return new Shape(parse(before), parse(from));
  }

  /** Those that it names. */
  IntStream letters() {
    return Stream.concat(before.stream(), from.stream()).flatMapToInt(slot -> slot.letters.chars());
  }

  /** Whether it fits at a place of a text that may go on. The place may be yet to come. */
  boolean mayFit(String text, int at) {
    return at >= before.size() && allow(from, text, at) && allow(before, text, at - before.size());
  }

  private static boolean allow(List<Slot> slots, String text, int start) {
    for (int i = 0; i < Math.min(slots.size(), text.length() - start); i++) {
      if (!slots.get(i).allows(text.charAt(start + i))) {
        return false;
      }
    }
    return true;
  }

  private static List<Slot> parse(String pattern) {
    return SLOT.matcher(pattern).results().map(MatchResult::group).map(Slot::of).toList();
  }

  /** One of some letters, or any but those. With no letters, it is the edge of the text. */
  record Slot(String letters, boolean negated) {
    static Slot of(String token) {
      if (token.length() == 1) {
        return new Slot("^$".contains(token) ? "" : token, false);
      }
      boolean negated = token.startsWith("[^");
      return new Slot(token.substring(negated ? 2 : 1, token.length() - 1), negated);
    }

    boolean allows(char letter) {
      return letter == EDGE ? letters.isEmpty() : letters.indexOf(letter) >= 0 != negated;
    }
  }
}
