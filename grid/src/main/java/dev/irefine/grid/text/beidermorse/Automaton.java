package dev.irefine.grid.text.beidermorse;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.IntStream;

/**
 * A finite automaton that takes one lookup a letter. A move is one long: the state that it leads to
 * above {@link #OUTPUT_BITS} of output. It is worked out when a text first needs it. Threads may
 * share the table, since a move is either seen whole or missed.
 *
 * @param <S> what a state stands for
 */
final class Automaton<S> {
  /** The state before a text. No move leads to zero, which marks those not yet known. */
  static final int START = 1;

  /** The column for the end of a text. */
  static final int END = 1;

  static final int OUTPUT_BITS = 44;

  private final Transition<S> transition;

  /** For each column, a letter that takes it: one that no rule names, the edge, and the rest. */
  private final int[] alphabet;

  /** The column of each letter. The last serves every higher letter too. */
  private final char[] columns;

  private final List<S> meanings = new ArrayList<>();
  private final Map<S, Integer> states = new HashMap<>();

  /** A row for each state, which is known by the place where its row starts. */
  private volatile AtomicLongArray moves = new AtomicLongArray(0);

  /**
   * @param named the letters that make a difference, in order
   */
  Automaton(int[] named, S start, Transition<S> transition) {
    this.transition = transition;
    int unnamed = named[named.length - 1] + 1;
    alphabet = IntStream.concat(IntStream.of(unnamed, Shape.EDGE), Arrays.stream(named)).toArray();
    columns = new char[unnamed + 1];
    for (char column = END + 1; column < alphabet.length; column++) {
      columns[alphabet[column]] = column;
    }
    stateOf(start);
  }

  static int target(long move) {
    return (int) (move >>> OUTPUT_BITS);
  }

  int column(char letter) {
    return columns[Math.min(letter, columns.length - 1)];
  }

  long move(int state, int column) {
    long known = moves.getOpaque(state + column);
    return known != 0 ? known : learn(state, column);
  }

  private synchronized long learn(int state, int column) {
    Step<S> step =
        transition.from(meanings.get((state - START) / alphabet.length), (char) alphabet[column]);
    long move = (long) stateOf(step.next) << OUTPUT_BITS | step.output;
    moves.set(state + column, move);
    return move;
  }

  private int stateOf(S meaning) {
    return states.computeIfAbsent(meaning, this::addState);
  }

  private int addState(S meaning) {
    int state = START + meanings.size() * alphabet.length;
    checkState(state < 1 << (Long.SIZE - OUTPUT_BITS), "Cannot fit the state in a move");
    meanings.add(meaning);
    AtomicLongArray known = moves;
    if (state + alphabet.length > known.length()) {
      var grown = new long[2 * (state + alphabet.length)];
      Arrays.setAll(grown, move -> move < known.length() ? known.get(move) : 0);
      moves = new AtomicLongArray(grown);
    }
    return state;
  }

  /** The slow way to make a move. The end of a text comes as {@link Shape#EDGE}. */
  interface Transition<S> {
    Step<S> from(S state, char letter);
  }

  record Step<S>(long output, S next) {}
}
