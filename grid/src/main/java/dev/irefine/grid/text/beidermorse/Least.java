package dev.irefine.grid.text.beidermorse;

import static dev.irefine.grid.text.beidermorse.Pronunciations.MOST;

import dev.irefine.grid.text.beidermorse.Dialect.Choice;

/**
 * Of the {@link Pronunciations} of some texts, the one that sorts first. The first twenty differ
 * from the {@link FirstWay} only near its end. From there it follows the least choice at each fork,
 * and counts the ways that it passes over without spelling them. That needs rules with no dead
 * ends, as the blurring ones are.
 */
final class Least {
  private final FirstWay first;
  private final Tape letters = new Tape();
  private final Tape least = new Tape();
  private boolean found;

  Least(Reading reading) {
    first = new FirstWay(reading);
  }

  void reset() {
    found = false;
  }

  /** Takes in the text that has just been read. */
  void consider(Dialect dialect) {
    first.spell(dialect, letters);
    offer();
    int from = earliestHope();
    if (from < first.forks()) {
      letters.cut(first.lettersBefore(from));
      search(from, first.dialectAt(from), MOST);
    }
  }

  /** Empty if there was none. */
  String text() {
    return found ? least.toString() : "";
  }

  private void offer() {
    if (!found || letters.sortsBefore(least)) {
      least.set(letters);
      found = true;
    }
  }

  /**
   * The earliest fork at which one of the twenty may leave the first way and become the least. Past
   * the letter at which that way has lost, none can.
   */
  private int earliestHope() {
    int earliest = first.forks();
    int tied = first.contests() == 0 ? 0 : letters.shared(least);
    for (int contest = first.contests() - 1; contest >= 0; contest--) {
      int fork = first.contested(contest);
      if (first.lettersBefore(fork) <= tied) {
        Dialect after = first.dialectAt(fork).first(first.number(fork)).after();
        if (ways(fork + 1, after, MOST) >= MOST) {
          break;
        }
        earliest = fork;
      }
    }
    return earliest;
  }

  /**
   * Follows the first {@code allowed} ways from a fork. It recurs only where two sounds start
   * alike, and then for fewer ways, so twenty deep at most.
   */
  private void search(int from, Dialect start, int allowed) {
    Dialect dialect = start;
    int left = allowed;
    for (int fork = from; fork < first.forks(); fork++) {
      Choice best = dialect.first(first.number(fork));
      int rest = left;
      for (Choice passed = best, rival;
          best.rivals() > 0 && (rival = passed.next()) != null;
          passed = rival) {
        rest -= ways(fork + 1, passed.after(), rest);
        if (rest <= 0) {
          break;
        } else if (!best.beats(rival)) {
          if (!rival.beats(best)) {
            explore(fork, best, left);
          }
          best = rival;
          left = rest;
        }
      }
      first.branch(fork, best, letters);
      dialect = best.after();
    }
    offer();
  }

  private void explore(int fork, Choice choice, int allowed) {
    int length = letters.length();
    first.branch(fork, choice, letters);
    search(fork + 1, choice.after(), allowed);
    letters.cut(length);
  }

  /** Counts the ways on from a fork, at least up to {@code enough}. */
  private int ways(int from, Dialect dialect, int enough) {
    int narrowed = 0;
    int unchanged = 1;
    for (int fork = from; fork < first.forks() && narrowed + unchanged < enough; fork++) {
      int number = first.number(fork);
      for (Dialect narrower : dialect.narrower(number)) {
        narrowed += unchanged * ways(fork + 1, narrower, enough - narrowed);
      }
      unchanged *= dialect.free(number);
    }
    return narrowed + unchanged;
  }
}
