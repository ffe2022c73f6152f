package dev.irefine.grid.text.beidermorse;

import java.util.ArrayList;
import java.util.List;

/**
 * Applies rules to a text that comes a letter at a time. It keeps only the letters that a rule may
 * still ask about, which leaves few enough {@link Window}s to be the states of an {@link
 * Automaton}: under 1,400 for any file of rules.
 *
 * @param applied how many of the rules that fit at a place apply, the earliest first
 * @param <T> what a rule says
 */
record Cases<T>(List<Case<T>> all, int applied) {
  /** Those that the rules name, in order. */
  int[] letters() {
    return all.stream().flatMapToInt(rule -> rule.shape.letters()).distinct().sorted().toArray();
  }

  /** Applies rules until one needs a letter that is yet to come. */
  Settled<T> settle(Window window, char letter) {
    String text = window.text + letter;
    var said = new ArrayList<T>();
    int at = window.at;
    while (at < text.length() && text.charAt(at) != Shape.EDGE) {
      int place = at;
      List<Case<T>> fitting =
          all.stream().filter(rule -> rule.shape.mayFit(text, place)).limit(applied).toList();
      if (fitting.stream().anyMatch(rule -> place + rule.shape.from().size() > text.length())) {
        break;
      }
      fitting.forEach(rule -> said.add(rule.says));
      at += fitting.isEmpty() ? 1 : fitting.get(0).letters;
    }
    int kept = earliestNeeded(text, at);
    return new Settled<>(said, new Window(text.substring(kept), at - kept));
  }

  /** The first letter that a rule at this place or a later one may ask about. */
  private int earliestNeeded(String text, int at) {
    int earliest = at;
    for (Case<T> rule : all) {
      int before = rule.shape.before().size();
      for (int first = Math.max(0, at - before); first < earliest; first++) {
        if (rule.shape.mayFit(text, first + before)) {
          earliest = first;
        }
      }
    }
    return earliest;
  }

  /** A rule: where it fits, how many letters it uses up, and what it says. */
  record Case<T>(Shape shape, int letters, T says) {}

  /** What the rules that a letter settled say, in turn. */
  record Settled<T>(List<T> said, Window rest) {}

  /** The end of a text so far, and the place in it at which the next rule applies. */
  record Window(String text, int at) {
    static final Window START = new Window(String.valueOf(Shape.EDGE), 1);
  }
}
