package dev.irefine.grid.text.beidermorse;

import java.util.Arrays;

/** Keeps the pronunciation that sorts first, and declines any as soon as it cannot be that one. */
final class Least implements Pronunciations.Listener {
  /** Follows a whole pronunciation, so that it sorts before any that it is the start of. */
  private static final char[] END = {Character.MIN_VALUE};

  /** Follows the start of a new least, so that whatever comes next is taken. */
  private static final char OPEN = Character.MAX_VALUE;

  private char[] letters = new char[32];
  private int length;
  private boolean alone = true;

  Least() {
    letters[0] = OPEN;
  }

  @Override
  public boolean hear(int place, char[] source, int from, int count) {
    for (int i = 0; i < count; i++) {
      char held = letters[place + i];
      if (source[from + i] != held) {
        alone &= held == OPEN;
        if (source[from + i] > held) {
          return false;
        }
        take(place, source, from, count);
        break;
      }
    }
    return true;
  }

  @Override
  public void end(int length, int origins) {
    hear(length, END, 0, 1);
    this.length = length;
  }

  /** Empty if there was none. */
  String text() {
    return new String(letters, 0, length);
  }

  /** Whether no other pronunciation was heard. */
  boolean isAlone() {
    return alone;
  }

  private void take(int place, char[] source, int from, int count) {
    if (place + count >= letters.length) {
      letters = Arrays.copyOf(letters, 2 * (place + count));
    }
    System.arraycopy(source, from, letters, place, count);
    letters[place + count] = OPEN;
  }
}
