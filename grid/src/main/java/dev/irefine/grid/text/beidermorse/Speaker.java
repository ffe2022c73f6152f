package dev.irefine.grid.text.beidermorse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Pronounces names by the rules of one language. Letters become sounds, which are blurred by common
 * rules and then by the language's own.
 */
final class Speaker {
  private final Reading exact;
  private final Reading common = new Reading(Rules.blurring("common"));
  private final Reading own;
  private final Pronunciations spoken = new Pronunciations();
  private final Pronunciations blurred = new Pronunciations();
  private final Least least;

  /** The first {@link #count} are the last name's distinct ways, after the common rules. */
  private final List<Way> ways = new ArrayList<>();

  private int count;

  Speaker(String language) {
    exact = new Reading(Rules.exact(language));
    own = new Reading(Rules.blurring(language));
    least = new Least(own);
  }

  /** The pronunciation that sorts first; empty if there is none. */
  String least(char[] name, int origins) {
    count = 0;
    exact.read(name);
    spoken.spell(
        exact,
        origins,
        (sounds, open) -> {
          common.read(sounds);
          blurred.spell(common, open, this::add);
        });
    least.reset();
    for (Way way : ways.subList(0, count)) {
      own.read(way.sounds);
      least.consider(way.origins);
    }
    return least.text();
  }

  /** Of the last name. */
  boolean hasSeveralPronunciations() {
    Set<String> heard = new HashSet<>();
    for (int at = 0; at < count && heard.size() < 2; at++) {
      own.read(ways.get(at).sounds);
      blurred.spell(own, ways.get(at).origins, (sounds, open) -> heard.add(sounds.toString()));
    }
    return heard.size() > 1;
  }

  private void add(Tape sounds, int origins) {
    for (int at = count - 1; at >= 0; at--) {
      Way way = ways.get(at);
      if (way.sounds.isSame(sounds)) {
        way.origins = Origins.union(way.origins, origins);
        return;
      }
    }
    if (count == ways.size()) {
      ways.add(new Way());
    }
    Way way = ways.get(count++);
    way.sounds.set(sounds);
    way.origins = origins;
  }

  private static final class Way {
    final Tape sounds = new Tape();
    int origins;
  }
}
