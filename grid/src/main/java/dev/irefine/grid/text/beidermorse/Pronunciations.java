package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Rule.Sound;
import java.util.Arrays;

/**
 * The first twenty ways through the forks of a text, depth first. A way holds only while some
 * language has all its sounds. Commons Codec goes breadth first and keeps twenty ways at each fork,
 * dead ends among them, so each fork here admits twenty as well.
 */
final class Pronunciations {
  private static final int MOST = 20;

  private final Reading reading;

  // For each fork on the present way: the state on reaching it, and how far it has been used.
  private int[] origins = {};
  private int[] lengths = {};
  private int[] tried = {};
  private int[] admitted = {};

  Pronunciations(DecisionTree<Rule> rules, Reading.Others others) {
    reading = new Reading(rules, others);
  }

  void spell(char[] text, int possible, Listener listener) {
    reading.read(text);
    int forks = reading.forks();
    start(forks, possible);
    for (int fork = 0, left = MOST; fork >= 0 && left > 0; ) {
      Sound[] sounds = reading.sounds(fork);
      if (tried[fork] == sounds.length) {
        fork--;
        continue;
      }
      Sound sound = sounds[tried[fork]++];
      int open = origins[fork] & sound.origins();
      if (open == 0) {
        continue;
      } else if (++admitted[fork] > MOST) {
        return;
      }
      int length = write(fork, sound, listener);
      if (length < 0) {
        left -= ways(fork + 1, open, left);
      } else if (fork + 1 == forks) {
        listener.end(length, open);
        left--;
      } else {
        fork++;
        origins[fork] = open;
        lengths[fork] = length;
        tried[fork] = 0;
      }
    }
  }

  private void start(int forks, int possible) {
    if (forks > origins.length) {
      origins = new int[2 * forks];
      lengths = new int[2 * forks];
      tried = new int[2 * forks];
      admitted = new int[2 * forks];
    }
    Arrays.fill(admitted, 0, forks, 0);
    origins[0] = possible;
    tried[0] = 0;
  }

  /** Spells a sound and the run after it. Gives the new length, or -1 if the listener declines. */
  private int write(int fork, Sound sound, Listener listener) {
    char[] letters = sound.letters();
    int middle = lengths[fork] + letters.length;
    int from = reading.runStart(fork);
    int count = reading.runStart(fork + 1) - from;
    return listener.hear(lengths[fork], letters, 0, letters.length)
            && listener.hear(middle, reading.runs(), from, count)
        ? middle + count
        : -1;
  }

  /** Counts the ways on from a fork, at least up to {@code enough}, without spelling them. */
  private int ways(int from, int open, int enough) {
    int narrowed = 0;
    int unchanged = 1;
    for (int fork = from; fork < reading.forks() && narrowed + unchanged < enough; fork++) {
      int free = 0;
      for (Sound sound : reading.sounds(fork)) {
        int fewer = open & sound.origins();
        if (fewer == open) {
          free++;
        } else if (fewer != 0) {
          narrowed += unchanged * ways(fork + 1, fewer, enough - narrowed);
        }
      }
      unchanged *= free;
    }
    return narrowed + unchanged;
  }

  /** Hears each pronunciation from the letter at which it parts from the one before. */
  interface Listener {
    /**
     * Whether to go on with the ways that start so. Only rules without dead ends may be declined,
     * as all but the first rules are: each of them has a sound for any language.
     */
    boolean hear(int place, char[] source, int from, int count);

    void end(int length, int origins);
  }
}
