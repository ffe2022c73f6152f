package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Dialect.Choice;

/** The way through a reading that takes the first choice at each fork, and the forks on it. */
final class FirstWay {
  private final Reading reading;
  private int forks;
  private int contests;

  // For each fork: its place in the reading, the letters before it, and the dialect there.
  private int[] stops = {};
  private int[] lengths = {};
  private Dialect[] dialects = {};

  /** The forks at which a later choice may sort before the first. */
  private int[] contested = {};

  FirstWay(Reading reading) {
    this.reading = reading;
  }

  /** Spells that of the text that has just been read. */
  void spell(Dialect start, Tape letters) {
    reserve(reading.tape().length());
    letters.cut(0);
    int fork = 0;
    int contest = 0;
    Dialect dialect = start;
    for (int stop = letters.appendRun(reading.tape(), 0); !reading.endsAt(stop); fork++) {
      Choice first = dialect.first(reading.forkAt(stop));
      stops[fork] = stop;
      lengths[fork] = letters.length();
      dialects[fork] = dialect;
      // Always written and only sometimes kept, since a branch here could not be predicted.
      contested[contest] = fork;
      contest += Integer.signum(first.rivals());
      dialect = first.after();
      stop = append(stop, first, letters);
    }
    forks = fork;
    contests = contest;
  }

  /** Spells another choice at one of the forks, and the run after it. */
  void branch(int fork, Choice choice, Tape letters) {
    append(stops[fork], choice, letters);
  }

  int forks() {
    return forks;
  }

  /** The number by which the rules know a fork. */
  int number(int fork) {
    return reading.forkAt(stops[fork]);
  }

  int lettersBefore(int fork) {
    return lengths[fork];
  }

  Dialect dialectAt(int fork) {
    return dialects[fork];
  }

  int contests() {
    return contests;
  }

  int contested(int contest) {
    return contested[contest];
  }

  private int append(int stop, Choice choice, Tape letters) {
    letters.append(choice.word(), choice.length());
    return letters.appendRun(reading.tape(), stop + Reading.GAP);
  }

  private void reserve(int size) {
    if (size > stops.length) {
      stops = new int[size];
      lengths = new int[size];
      dialects = new Dialect[size];
      contested = new int[size];
    }
  }
}
