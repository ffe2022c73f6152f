package dev.irefine.grid.text.beidermorse;

import org.apache.commons.lang3.StringUtils;

/**
 * One of the ways in which a rule pronounces some letters.
 *
 * @param origins the {@link Origins} that have it
 * @param rivals those that have a later sound of the same rule that may sort before it
 */
record Sound(Packed letters, int origins, int rivals) {
  /** From a text such as {@code (s|z[german])}. */
  static Sound[] choices(String text) {
    String inner = StringUtils.strip(text, "()");
    // OpenRefine's Commons Codec hears a silence at the start twice, which uses up ways.
    String[] choices = (inner.startsWith("|") ? inner + "|" : inner).split("\\|", -1);
    var sounds = new Sound[choices.length];
    for (int i = choices.length - 1; i >= 0; i--) {
      Packed letters = Packed.of(StringUtils.substringBefore(choices[i], '['));
      String origins = StringUtils.substringBetween(choices[i], "[", "]");
      int rivals = 0;
      for (int later = i + 1; later < sounds.length; later++) {
        rivals |= letters.beats(sounds[later].letters) ? 0 : sounds[later].origins;
      }
      sounds[i] =
          new Sound(letters, origins == null ? Origins.ANY : Origins.named(origins), rivals);
    }
    return sounds;
  }

  boolean beats(Sound other) {
    return letters.beats(other.letters);
  }
}
