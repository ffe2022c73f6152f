package dev.irefine.grid.text.beidermorse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What a rule asks of the letters around a place in a text.
 *
 * @param slots by their offset from that place, in the order in which they are best looked at
 */
record Shape(Map<Integer, Slot> slots) {
  /** Stands for a letter before the start or past the end. */
  static final int EDGE = -1;

  private static final Pattern SLOT = Pattern.compile("\\[[^]]+]|.");

  /** Each part is a run of letters, classes such as {@code [^aeiou]}, and anchors. */
  static Shape of(String before, String from) {
    var slots = new LinkedHashMap<Integer, Slot>();
    parse(from).forEach(slot -> slots.put(slots.size(), slot));
    var earlier = new ArrayList<>(parse(before));
    for (int offset = -1; !earlier.isEmpty(); offset--) {
      slots.put(offset, earlier.remove(earlier.size() - 1));
    }
    return new Shape(slots);
  }

  /** Those that it names. */
  IntStream letters() {
    return slots.values().stream().flatMapToInt(slot -> slot.letters.chars());
  }

  boolean allows(int offset, int letter) {
    Slot slot = slots.get(offset);
    return slot == null || slot.allows(letter);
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

    boolean allows(int letter) {
      return letter == EDGE ? letters.isEmpty() : letters.indexOf(letter) >= 0 != negated;
    }
  }
}
