package dev.irefine.formats.csv;

/**
 * The positions of opening quotes that cast doubt on a reading. Each is {@link #NONE} until met.
 */
final class OddQuotes {
  static final int NONE = -1;

  /** The quote that is never closed. */
  int unclosed = NONE;

  /** The first quote that closed on a later line and in the middle of a field. */
  int runaway = NONE;

  /** The first quote that closed after a backslash and in the middle of a field. */
  int backslashed = NONE;

  /** The latest quote that closed on a later line. */
  int multiline = NONE;

  /** Text follows the quote that closes this one, and {@code last} comes before it. */
  void closedEarly(int open, byte last) {
    if (runaway == NONE && multiline == open) {
      runaway = open;
    }
    if (backslashed == NONE && last == '\\') {
      backslashed = open;
    }
  }
}
