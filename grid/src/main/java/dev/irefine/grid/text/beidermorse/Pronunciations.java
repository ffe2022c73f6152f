package dev.irefine.grid.text.beidermorse;

import java.util.Arrays;

/**
 * Steps through the first twenty ways through the forks of a reading, depth first. A way holds only
 * while some language has all its sounds. Commons Codec goes breadth first and keeps twenty ways at
 * each fork, dead ends among them, so each fork here admits twenty as well.
 */
final class Pronunciations {
  static final int MOST = 20;

  private final Reading reading;
  private final Tape letters = new Tape();
  private Visit[] visits = {};

  /** The last fork on the present way. */
  private int fork;

  /** How many forks any way has reached. */
  private int reached;

  private int unchanged;
  private int origins;

  Pronunciations(Reading reading) {
    this.reading = reading;
  }

  /** Starts over, for a name of the given origins. Like {@link #next}, false if there is no way. */
  boolean first(int possible) {
    letters.cut(0);
    fork = -1;
    reached = 0;
    unchanged = 0;
    return follow(0, possible) || search();
  }

  boolean next() {
    unchanged = letters.length();
    return search();
  }

  /** Of the present way. The next one overwrites them. */
  Tape letters() {
    return letters;
  }

  /** How many of the letters were left as the way before had them. */
  int unchanged() {
    return unchanged;
  }

  int origins() {
    return origins;
  }

  private boolean search() {
    while (fork >= 0) {
      Visit visit = visits[fork];
      if (visit.untried == 0) {
        fork--;
        continue;
      } else if (++visit.admitted > MOST) {
        return false;
      }
      Sound sound = visit.take();
      unchanged = Math.min(unchanged, visit.length);
      letters.cut(visit.length);
      letters.append(sound.word(), sound.length());
      if (follow(visit.run, visit.origins & sound.origins())) {
        return true;
      }
    }
    return false;
  }

  /** Goes along a run, and tells whether that completes a way. */
  private boolean follow(int run, int open) {
    int stop = letters.appendRun(reading.tape(), run);
    if (reading.endsAt(stop)) {
      origins = open;
      return true;
    }
    if (++fork == reached) {
      reach().reset(reading.choicesAt(stop), stop + Reading.GAP);
    }
    visits[fork].arrive(open, letters.length());
    return false;
  }

  private Visit reach() {
    if (reached == visits.length) {
      visits = Arrays.copyOf(visits, 2 * reached + 1);
      for (int added = reached; added < visits.length; added++) {
        visits[added] = new Visit();
      }
    }
    return visits[reached++];
  }

  /** A fork, and the state in which the present way reached it. */
  private static final class Visit {
    private Sound[] choices = {};

    /** A bit for each of the choices that the origins allow. */
    private int allowed;

    int run;
    int admitted;
    int origins;
    int length;
    int untried;

    void reset(Sound[] choices, int run) {
      this.choices = choices;
      this.run = run;
      admitted = 0;
      origins = 0;
    }

    void arrive(int origins, int length) {
      if (origins != this.origins) {
        allowed = 0;
        for (int i = 0; i < choices.length; i++) {
          allowed |= ((origins & choices[i].origins()) != 0 ? 1 : 0) << i;
        }
      }
      this.origins = origins;
      this.length = length;
      untried = allowed;
    }

    Sound take() {
      Sound sound = choices[Integer.numberOfTrailingZeros(untried)];
      untried &= untried - 1;
      return sound;
    }
  }
}
