package dev.irefine.grid.text.beidermorse;

/**
 * Of the {@link Pronunciations} of some texts, the one that sorts first. It follows the least sound
 * at each fork, and counts the ways that it passes over without spelling them. That needs rules
 * with no dead ends, as the blurring ones are: each has a sound for any language.
 */
final class Least {
  private final Reading reading;
  private final Tape letters = new Tape();
  private final Tape least = new Tape();
  private boolean found;

  Least(Reading reading) {
    this.reading = reading;
  }

  void reset() {
    found = false;
  }

  /** Takes in the text that has just been read. */
  void consider(int origins) {
    letters.cut(0);
    search(0, 0, origins, Pronunciations.MOST);
  }

  /** Empty if there was none. */
  String text() {
    return found ? least.toString() : "";
  }

  /**
   * Follows the first {@code allowed} ways from the run before a fork. It recurs only where two
   * sounds start alike, and then for fewer ways, so twenty deep at most.
   */
  private void search(int from, int firstRun, int origins, int allowed) {
    int run = letters.appendRun(reading.runs(), firstRun);
    int open = origins;
    int left = allowed;
    for (int fork = from; fork < reading.forks(); fork++) {
      Sound[] choices = reading.choices(fork);
      int at = 0;
      while ((open & choices[at].origins()) == 0) {
        at++;
      }
      Sound best = choices[at];
      for (int rest = left; (open & best.rivals()) != 0 && at + 1 < choices.length; at++) {
        rest -= ways(fork + 1, open & choices[at].origins(), rest);
        Sound rival = choices[at + 1];
        if (rest <= 0) {
          break;
        } else if ((open & rival.origins()) != 0 && !best.beats(rival)) {
          if (!rival.beats(best)) {
            int length = letters.length();
            letters.append(best.letters());
            search(fork + 1, run, open & best.origins(), left);
            letters.cut(length);
          }
          best = rival;
          left = rest;
        }
      }
      letters.append(best.letters());
      open &= best.origins();
      run = letters.appendRun(reading.runs(), run);
    }
    if (!found || letters.sortsBefore(least)) {
      least.set(letters);
      found = true;
    }
  }

  /** Counts the ways on from a fork, at least up to {@code enough}. */
  private int ways(int from, int open, int enough) {
    if (open == 0) {
      return 0;
    }
    int narrowed = 0;
    int unchanged = 1;
    for (int fork = from; fork < reading.forks() && narrowed + unchanged < enough; fork++) {
      int free = 0;
      for (Sound sound : reading.choices(fork)) {
        int fewer = open & sound.origins();
        if (fewer == open) {
          free++;
        } else {
          narrowed += unchanged * ways(fork + 1, fewer, enough - narrowed);
        }
      }
      unchanged *= free;
    }
    return narrowed + unchanged;
  }
}
