package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Automaton.Move;
import java.util.Arrays;

/** A text under some rules: runs of letters in which there is no choice, with forks between. */
final class Reading {
  private final Rules rules;
  private final Automaton<Piece> automaton;
  private final Tape runs = new Tape();
  private final Tape forks = new Tape();

  // The sounds read last, and how things stood before each of them.
  private final Tape sounds = new Tape();
  private Move<Piece>[] moves;
  private int[] runLengths = {0};
  private int[] forkCounts = {0};

  @SuppressWarnings("unchecked")
  Reading(Rules rules) {
    this.rules = rules;
    automaton = rules.automaton();
    moves = (Move<Piece>[]) new Move<?>[] {automaton.start()};
  }

  void read(char[] letters) {
    sounds.cut(0);
    Move<Piece> move = rewind(0);
    for (char letter : letters) {
      move = step(move, letter);
    }
    end(move);
  }

  /** One way of saying a name differs from the last near its end, so only that is read. */
  void read(Tape next) {
    int at = sounds.shared(next);
    sounds.set(next);
    if (next.length() >= moves.length) {
      moves = Arrays.copyOf(moves, 2 * next.length());
      runLengths = Arrays.copyOf(runLengths, moves.length);
      forkCounts = Arrays.copyOf(forkCounts, moves.length);
    }
    Move<Piece> move = rewind(at);
    while (at < next.length()) {
      move = step(move, (char) next.get(at++));
      moves[at] = move;
      runLengths[at] = runs.length();
      forkCounts[at] = forks.length();
    }
    end(move);
  }

  /** One more than there are forks, each ended by a stop. */
  Tape runs() {
    return runs;
  }

  int forks() {
    return forks.length();
  }

  Sound[] choices(int fork) {
    return rules.fork(forks.get(fork));
  }

  private Move<Piece> rewind(int at) {
    runs.cut(runLengths[at]);
    forks.cut(forkCounts[at]);
    return moves[at];
  }

  private Move<Piece> step(Move<Piece> last, char letter) {
    Move<Piece> move = automaton.next(last, letter);
    add(move.outcome());
    return move;
  }

  private void end(Move<Piece> last) {
    add(automaton.end(last).outcome());
    runs.append(Tape.STOP);
  }

  private void add(Piece piece) {
    runs.append(piece.runs());
    forks.append(piece.forks());
    if (piece.rest() != null) {
      add(piece.rest());
    }
  }
}
