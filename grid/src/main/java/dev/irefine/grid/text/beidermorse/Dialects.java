package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Dialect.Choice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A {@link Dialect} for each set of the languages that some blurring rules name: five at most. */
final class Dialects {
  /** As {@link Origins}. The index of a dialect has a bit for each. */
  private final int[] languages;

  private final Dialect[] dialects;

  Dialects(Sound[][] forks) {
    int named =
        Arrays.stream(forks)
            .flatMap(Arrays::stream)
            .mapToInt(Sound::origins)
            .filter(origins -> origins != Origins.ANY)
            .reduce(0, (left, right) -> left | right);
    languages =
        IntStream.iterate(named, rest -> rest != 0, rest -> rest & (rest - 1))
            .map(Integer::lowestOneBit)
            .toArray();
    dialects = new Dialect[1 << languages.length];
    Arrays.setAll(dialects, index -> new Dialect(forks.length));
    for (int index = 0; index < dialects.length; index++) {
      for (int fork = 0; fork < forks.length; fork++) {
        dialects[index].fill(fork, choices(index, forks[fork]));
      }
    }
  }

  Dialect of(int origins) {
    return dialects[indexOf(origins)];
  }

  private int indexOf(int origins) {
    int index = 0;
    for (int bit = 0; bit < languages.length; bit++) {
      index |= Integer.bitCount(origins & languages[bit]) << bit;
    }
    return index;
  }

  private List<Choice> choices(int index, Sound[] sounds) {
    var choices = new ArrayList<Choice>();
    for (int at = sounds.length - 1; at >= 0; at--) {
      int after = index & indexOf(sounds[at].origins());
      if (after != 0 || sounds[at].origins() == Origins.ANY) {
        choices.add(0, Choice.before(choices, sounds[at], dialects[after]));
      }
    }
    return choices;
  }
}
