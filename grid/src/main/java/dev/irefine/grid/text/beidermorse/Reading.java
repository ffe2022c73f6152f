package dev.irefine.grid.text.beidermorse;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;

/**
 * A text under some rules: runs of letters in which there is no choice, with forks between. On its
 * tape, a {@link Tape#STOP} follows each run, and then the number of a fork or of the end.
 */
final class Reading {
  /** From a stop to the next run. */
  static final int GAP = 2;

  private static final char NO_FORK = 0xFF;
  static final String END = "" + Tape.STOP + NO_FORK;

  private final Rules rules;
  private final Automaton<Transcription> automaton;
  private final Tape tape = new Tape();

  /** Before each of the sounds read last: the length of the tape, above the state. */
  private long[] marks = {Automaton.START};

  Reading(Rules rules) {
    this.rules = rules;
    automaton = rules.automaton();
  }

  /** A fork as the tape holds it. */
  static String fork(int number) {
    checkArgument(number < NO_FORK, "Cannot fit the fork's number in a byte");
    return String.valueOf(Tape.STOP) + (char) number;
  }

  void read(char[] letters) {
    tape.cut(0);
    int state = Automaton.START;
    for (char letter : letters) {
      state = Automaton.target(step(state, automaton.column(letter)));
    }
    end(state);
  }

  /**
   * One way of saying a name differs from the last near its end, so only that is read.
   *
   * @param unchanged how many of the sounds are as in the last call
   */
  void read(Tape sounds, int unchanged) {
    int length = sounds.length();
    if (length >= marks.length) {
      marks = Arrays.copyOf(marks, 2 * length);
    }
    int state = (int) marks[unchanged];
    tape.cut((int) (marks[unchanged] >>> Integer.SIZE));
    for (int at = unchanged; at < length; at++) {
      state = Automaton.target(step(state, automaton.column((char) sounds.get(at))));
      marks[at + 1] = (long) tape.length() << Integer.SIZE | state;
    }
    end(state);
  }

  Tape tape() {
    return tape;
  }

  boolean endsAt(int stop) {
    return stop + GAP == tape.length();
  }

  int forkAt(int stop) {
    return tape.get(stop + 1);
  }

  Sound[] choicesAt(int stop) {
    return rules.fork(forkAt(stop));
  }

  private long step(int state, int column) {
    long move = automaton.move(state, column);
    tape.append(move, Transcription.count(move));
    return move;
  }

  private void end(int state) {
    long move = step(state, Automaton.END);
    while (!Transcription.isLast(move)) {
      move = step(Automaton.target(move), Automaton.END);
    }
  }
}
