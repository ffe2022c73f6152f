package dev.irefine.grid.text.beidermorse;

import java.util.HashSet;
import java.util.Set;

/**
 * Pronounces names by the rules of one language. Letters become sounds, which are blurred by common
 * rules and then by the language's own.
 */
final class Speaker {
  private final Reading exact;
  private final Reading common = new Reading(Rules.blurring("common"));
  private final Reading own;
  private final Pronunciations spoken;
  private final Pronunciations blurred = new Pronunciations(common);
  private final Dialects dialects;
  private final Least least;

  /** Those of the last name, after the common rules. */
  private final Ways ways = new Ways();

  Speaker(String language) {
    exact = new Reading(Rules.exact(language));
    spoken = new Pronunciations(exact);
    own = new Reading(Rules.blurring(language));
    dialects = Rules.blurring(language).dialects();
    least = new Least(own);
  }

  /** The pronunciation that sorts first; empty if there is none. */
  String least(char[] name, int origins) {
    ways.clear();
    exact.read(name);
    for (boolean said = spoken.first(origins); said; said = spoken.next()) {
      common.read(spoken.letters(), spoken.unchanged());
      for (boolean heard = blurred.first(spoken.origins()); heard; heard = blurred.next()) {
        ways.add(blurred.letters(), blurred.origins());
      }
    }
    least.reset();
    for (int way = 0; way < ways.count(); way++) {
      Tape sounds = ways.sounds(way);
      own.read(sounds, way == 0 ? 0 : sounds.shared(ways.sounds(way - 1)));
      least.consider(dialects.of(ways.origins(way)));
    }
    return least.text();
  }

  /** Of the last name. */
  boolean hasSeveralPronunciations() {
    Set<String> heard = new HashSet<>();
    var last = new Pronunciations(own);
    for (int way = 0; way < ways.count() && heard.size() < 2; way++) {
      own.read(ways.sounds(way), 0);
      for (boolean more = last.first(ways.origins(way)); more; more = last.next()) {
        heard.add(last.letters().toString());
      }
    }
    return heard.size() > 1;
  }
}
