package dev.irefine.engine;

import static java.util.stream.Collectors.joining;

import java.util.Random;

/** Random inputs for property tests. */
public final class Samples {
  private Samples() {}

  /** Up to {@code longest} characters of the alphabet. */
  public static String text(Random random, String alphabet, int longest) {
    int[] letters = alphabet.codePoints().toArray();
    return random
        .ints(random.nextInt(longest + 1), 0, letters.length)
        .mapToObj(letter -> Character.toString(letters[letter]))
        .collect(joining());
  }
}
