package dev.irefine.grid.text.beidermorse;

import java.util.Arrays;
import org.apache.commons.lang3.StringUtils;

/**
 * One of the ways in which a rule pronounces some letters.
 *
 * @param word its letters, as a {@link Tape#word}
 * @param origins the {@link Origins} that have it
 */
record Sound(long word, int length, int origins) {
  /** From a text such as {@code (s|z[german])}. */
  static Sound[] choices(String text) {
    String inner = StringUtils.strip(text, "()");
    // OpenRefine's Commons Codec hears a silence at the start twice, which uses up ways.
    String[] choices = (inner.startsWith("|") ? inner + "|" : inner).split("\\|", -1);
    return Arrays.stream(choices).map(Sound::of).toArray(Sound[]::new);
  }

  private static Sound of(String choice) {
    String letters = StringUtils.substringBefore(choice, '[');
    String origins = StringUtils.substringBetween(choice, "[", "]");
    return new Sound(
        Tape.word(letters),
        letters.length(),
        origins == null ? Origins.ANY : Origins.named(origins));
  }
}
