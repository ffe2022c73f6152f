package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Rule.Sound;
import java.util.Arrays;

/**
 * A text under some rules, as a row of forks: each is a choice of sounds, followed by a run of
 * letters in which there is no choice. The texts that it reads in turn differ mostly at their ends,
 * so it reads only what has changed.
 */
final class Reading {
  private static final int MARK = 4;
  private static final Sound[] SILENCE = {new Sound(new char[0], Origins.ANY)};

  private final DecisionTree<Rule> rules;
  private final Others others;
  private char[] text = {};

  private int forkCount = 1;
  private Sound[][] forks = {SILENCE};
  private int[] runStarts = {0};
  private int runsLength;
  private char[] runs = {};

  /**
   * Four numbers for each rule applied: the letters that had been looked at once it was found, and
   * from before it the place in the text, the count of forks and the length of the runs.
   */
  private int[] trail = {};

  private int trailLength;

  Reading(DecisionTree<Rule> rules, Others others) {
    this.rules = rules;
    this.others = others;
  }

  void read(char[] next) {
    int shared = Arrays.mismatch(text, next);
    if (shared < 0) {
      return;
    }
    int at = rewind(shared);
    text = next;
    if (trail.length < MARK * next.length) {
      trail = Arrays.copyOf(trail, MARK * (next.length + 4));
    }
    int seen = trailLength == 0 ? 0 : trail[trailLength - MARK];
    while (at < next.length) {
      int leaf = rules.leaf(next, at);
      seen = Math.max(seen, at + DecisionTree.reach(leaf));
      trail[trailLength] = seen;
      trail[trailLength + 1] = at;
      trail[trailLength + 2] = forkCount;
      trail[trailLength + 3] = runsLength;
      trailLength += MARK;
      Rule rule = rules.outcome(leaf);
      apply(rule.sounds(), next[at]);
      at += rule.letters();
    }
  }

  int forks() {
    return forkCount;
  }

  Sound[] sounds(int fork) {
    return forks[fork];
  }

  /** The runs of all the forks, end to end. */
  char[] runs() {
    return runs;
  }

  int runStart(int fork) {
    return fork < forkCount ? runStarts[fork] : runsLength;
  }

  /** Takes back the rules that looked past the first letters, and gives the place to go on from. */
  private int rewind(int shared) {
    int at = text.length;
    while (trailLength > 0 && trail[trailLength - MARK] > shared) {
      trailLength -= MARK;
      at = trail[trailLength + 1];
      forkCount = trail[trailLength + 2];
      runsLength = trail[trailLength + 3];
    }
    return at;
  }

  private void apply(Sound[] sounds, char letter) {
    if (sounds.length == 0) {
      if (others == Others.KEPT) {
        append(letter);
      }
    } else if (sounds.length == 1 && sounds[0].origins() == Origins.ANY) {
      for (char only : sounds[0].letters()) {
        append(only);
      }
    } else {
      fork(sounds);
    }
  }

  private void append(char letter) {
    if (runsLength == runs.length) {
      runs = Arrays.copyOf(runs, runsLength + text.length);
    }
    runs[runsLength++] = letter;
  }

  private void fork(Sound[] sounds) {
    if (forkCount == forks.length) {
      forks = Arrays.copyOf(forks, forkCount + text.length);
      runStarts = Arrays.copyOf(runStarts, forks.length);
    }
    forks[forkCount] = sounds;
    runStarts[forkCount++] = runsLength;
  }

  /** What becomes of a letter that no rule matches. */
  enum Others {
    KEPT,
    DROPPED
  }
}
