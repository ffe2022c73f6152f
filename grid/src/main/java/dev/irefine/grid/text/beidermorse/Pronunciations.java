package dev.irefine.grid.text.beidermorse;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/**
 * The first twenty ways through the forks of a text, depth first. A way holds only while some
 * language has all its sounds. Commons Codec goes breadth first and keeps twenty ways at each fork,
 * dead ends among them, so each fork here admits twenty as well.
 */
final class Pronunciations {
  static final int MOST = 20;

  private final Tape letters = new Tape();
  private Visit[] visits = {};

  /** Gives each with its {@link Origins}, on a tape that the next one overwrites. */
  void spell(Reading reading, int possible, ObjIntConsumer<Tape> listener) {
    int forks = reading.forks();
    letters.cut(0);
    int run = letters.appendRun(reading.runs(), 0);
    if (forks == 0) {
      listener.accept(letters, possible);
      return;
    }
    reset(forks);
    visits[0].arrive(possible, letters.length(), run);
    for (int fork = 0; fork >= 0; ) {
      Visit visit = visits[fork];
      Sound[] choices = reading.choices(fork);
      if (visit.tried == choices.length) {
        fork--;
        continue;
      }
      Sound sound = choices[visit.tried++];
      int open = visit.origins & sound.origins();
      if (open == 0) {
        continue;
      } else if (++visit.admitted > MOST) {
        return;
      }
      letters.cut(visit.length);
      letters.append(sound.letters());
      run = letters.appendRun(reading.runs(), visit.run);
      if (fork + 1 == forks) {
        listener.accept(letters, open);
      } else {
        visits[++fork].arrive(open, letters.length(), run);
      }
    }
  }

  private void reset(int forks) {
    if (forks > visits.length) {
      visits = new Visit[forks];
      Arrays.setAll(visits, fork -> new Visit());
    }
    for (int fork = 0; fork < forks; fork++) {
      visits[fork].admitted = 0;
    }
  }

  /** A fork on the present way: the state on reaching it, and how far it has been used. */
  private static final class Visit {
    int origins;
    int length;
    int run;
    int tried;
    int admitted;

    void arrive(int origins, int length, int run) {
      this.origins = origins;
      this.length = length;
      this.run = run;
      tried = 0;
    }
  }
}
