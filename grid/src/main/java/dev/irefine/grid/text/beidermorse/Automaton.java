package dev.irefine.grid.text.beidermorse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Applies rules to a text at one lookup a letter, however many rules there are. A state holds only
 * the letters that a rule may still ask about, which leaves 1,201 states at most. A move is worked
 * out when a text first needs it. Threads may share it: a move is immutable, so it is either seen
 * whole or missed.
 *
 * @param <T> what a rule says, or several in a row
 */
final class Automaton<T> {
  private static final int END = 1;

  private final List<Case<T>> cases;
  private final int applied;
  private final T nothing;
  private final BinaryOperator<T> both;

  /** For each column, a letter that takes it: one that no rule names, the edge, and the rest. */
  private final int[] alphabet;

  /** The column of each letter. The last serves every higher letter too. */
  private final char[] columns;

  private final Map<Window, @Nullable Move<T>[]> states = new HashMap<>();

  /** Equal moves are one object, which keeps them in the processor's cache. */
  private final Map<Move<T>, Move<T>> moves = new HashMap<>();

  private final Move<T> start;

  /**
   * @param applied how many of the rules that fit at a place apply, the earliest first
   */
  Automaton(List<Case<T>> cases, int applied, T nothing, BinaryOperator<T> both) {
    this.cases = cases;
    this.applied = applied;
    this.nothing = nothing;
    this.both = both;
    int[] named =
        cases.stream().flatMapToInt(rule -> rule.shape.letters()).distinct().sorted().toArray();
    int unnamed = named[named.length - 1] + 1;
    alphabet = IntStream.concat(IntStream.of(unnamed, Shape.EDGE), Arrays.stream(named)).toArray();
    columns = new char[unnamed + 1];
    for (char column = END + 1; column < alphabet.length; column++) {
      columns[alphabet[column]] = column;
    }
    start = settle(String.valueOf(Shape.EDGE), 1);
  }

  Move<T> start() {
    return start;
  }

  Move<T> next(Move<T> last, char letter) {
    return move(last, columns[Math.min(letter, columns.length - 1)]);
  }

  /** Settles the rules that waited for more letters. */
  Move<T> end(Move<T> last) {
    return move(last, END);
  }

  private Move<T> move(Move<T> last, int column) {
    Move<T> known = last.onward[column];
    return known == null ? learn(last, column) : known;
  }

  private synchronized Move<T> learn(Move<T> last, int column) {
    Move<T> move = settle(last.state.text + (char) alphabet[column], last.state.at);
    last.onward[column] = move;
    return move;
  }

  /** Applies rules from a place on, until one needs a letter that is yet to come. */
  private Move<T> settle(String text, int from) {
    T settled = nothing;
    int at = from;
    while (at < text.length() && text.charAt(at) != Shape.EDGE) {
      int place = at;
      List<Case<T>> fitting =
          cases.stream().filter(rule -> rule.shape.mayFit(text, place)).limit(applied).toList();
      if (fitting.stream().anyMatch(rule -> place + rule.shape.from().size() > text.length())) {
        break;
      }
      settled = fitting.stream().map(Case::says).reduce(settled, both);
      at += fitting.isEmpty() ? 1 : fitting.get(0).letters;
    }
    int kept = earliestNeeded(text, at);
    var state = new Window(text.substring(kept), at - kept);
    var move = new Move<>(settled, state, states.computeIfAbsent(state, unseen -> noMoves()));
    return moves.computeIfAbsent(move, unseen -> move);
  }

  /** The first letter that a rule at this place or a later one may ask about. */
  private int earliestNeeded(String text, int at) {
    int earliest = at;
    for (Case<T> rule : cases) {
      int before = rule.shape.before().size();
      for (int first = Math.max(0, at - before); first < earliest; first++) {
        if (rule.shape.mayFit(text, first + before)) {
          earliest = first;
        }
      }
    }
    return earliest;
  }

  @SuppressWarnings("unchecked")
  private @Nullable Move<T>[] noMoves() {
    return (Move<T>[]) new Move<?>[alphabet.length];
  }

  /** A rule: where it fits, how many letters it uses up, and what it says. */
  record Case<T>(Shape shape, int letters, T says) {}

  /** What a letter settled, the state that it led to, and that state's moves by column. */
  @SuppressWarnings("ArrayRecordComponent") // A state has one array, which identifies it.
  record Move<T>(T outcome, Window state, @Nullable Move<T>[] onward) {}

  /** The end of a text so far, and the place in it at which the next rule applies. */
  record Window(String text, int at) {}
}
