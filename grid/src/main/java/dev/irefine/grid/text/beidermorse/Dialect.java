package dev.irefine.grid.text.beidermorse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The forks of some blurring rules, as they stand for a name from certain languages. */
final class Dialect {
  private final Choice[] firsts;
  private final int[] free;
  private final Dialect[][] narrower;

  /** Dialects lead to each other, so {@link Dialects} makes them all before it fills them in. */
  Dialect(int forks) {
    firsts = new Choice[forks];
    free = new int[forks];
    narrower = new Dialect[forks][];
  }

  /** There is a choice for every dialect, since each blurring rule has a sound for any language. */
  void fill(int fork, List<Choice> choices) {
    firsts[fork] = choices.get(0);
    narrower[fork] =
        choices.stream().map(Choice::after).filter(after -> after != this).toArray(Dialect[]::new);
    free[fork] = choices.size() - narrower[fork].length;
  }

  Choice first(int fork) {
    return firsts[fork];
  }

  /** How many of a fork's choices leave the dialect as it is. */
  int free(int fork) {
    return free[fork];
  }

  /** Where the fork's other choices lead. */
  Dialect[] narrower(int fork) {
    return narrower[fork];
  }

  /**
   * A sound that the dialect has.
   *
   * @param after the dialect of those languages that have it
   * @param next the fork's next choice
   * @param rivals how many of the later choices may sort before it
   */
  record Choice(long word, int length, Dialect after, @Nullable Choice next, int rivals) {
    static Choice before(List<Choice> later, Sound sound, Dialect after) {
      long rivals = later.stream().filter(rival -> !beats(sound.word(), rival.word)).count();
      return new Choice(
          sound.word(), sound.length(), after, later.isEmpty() ? null : later.get(0), (int) rivals);
    }

    /** Whether it sorts before the other by its first letter, and so whatever follows them. */
    boolean beats(Choice other) {
      return beats(word, other.word);
    }

    private static boolean beats(long word, long other) {
      return word != 0 && (byte) word < (byte) other;
    }
  }
}
