package dev.irefine.grid.text.beidermorse;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** Passes on every pronunciation whole, with its {@link Origins}. */
final class Transcript implements Pronunciations.Listener {
  private final ObjIntConsumer<char[]> consumer;
  private char[] letters = new char[32];

  Transcript(ObjIntConsumer<char[]> consumer) {
    this.consumer = consumer;
  }

  @Override
  public boolean hear(int place, char[] source, int from, int count) {
    if (place + count > letters.length) {
      letters = Arrays.copyOf(letters, 2 * (place + count));
    }
    System.arraycopy(source, from, letters, place, count);
    return true;
  }

  @Override
  public void end(int length, int origins) {
    consumer.accept(Arrays.copyOf(letters, length), origins);
  }
}
