package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.text.beidermorse.Automaton.Step;
import dev.irefine.grid.text.beidermorse.Cases.Settled;
import dev.irefine.grid.text.beidermorse.Cases.Window;
import org.jspecify.annotations.Nullable;

/**
 * A state of the {@link Automaton} that writes a {@link Reading}. A move's output is a few bytes,
 * their count, and whether they are the last. What does not fit is left to the next move.
 *
 * @param window null once the text has ended
 * @param owed the bytes that are settled and not yet written
 */
record Transcription(@Nullable Window window, String owed) {
  /** No rule writes more for each letter that it uses up, so what is owed stays short. */
  static final int MOST_BYTES = 5;

  private static final int COUNT_SHIFT = MOST_BYTES * Byte.SIZE;
  private static final long LAST = 1L << (Automaton.OUTPUT_BITS - 1);

  static Automaton<Transcription> by(Cases<String> rules) {
    return new Automaton<>(
        rules.letters(),
        new Transcription(Window.START, ""),
        (state, letter) -> state.step(rules, letter));
  }

  /** How many of a move's low bytes it writes. */
  static int count(long move) {
    return (int) (move >>> COUNT_SHIFT) & 0b111;
  }

  static boolean isLast(long move) {
    return (move & LAST) != 0;
  }

  private Step<Transcription> step(Cases<String> rules, char letter) {
    if (window == null) {
      return write(owed, null);
    }
    Settled<String> settled = rules.settle(window, letter);
    String due = owed + String.join("", settled.said());
    return letter == Shape.EDGE ? write(due + Reading.END, null) : write(due, settled.rest());
  }

  private static Step<Transcription> write(String due, @Nullable Window window) {
    int count = Math.min(due.length(), MOST_BYTES);
    long last = window == null && count == due.length() ? LAST : 0;
    return new Step<>(
        Tape.word(due.substring(0, count)) | (long) count << COUNT_SHIFT | last,
        new Transcription(window, due.substring(count)));
  }
}
