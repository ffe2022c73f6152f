package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.fault.Interruption;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The key that OpenRefine takes from Commons Codec: its approximate, generic encoding up to the
 * first bar. That lists a name's pronunciations in order, as {@code a|b}, and those of a name with
 * a particle as {@code (without it)-(joined to it)}. An instance reuses its buffers, so it serves
 * one thread.
 */
public final class BeiderMorse {
  private static final List<String> PARTICLES =
      List.of(
          "d'", "da ", "dal ", "de ", "del ", "dela ", "della ", "des ", "di ", "do ", "dos ",
          "du ", "van ", "von ");

  private final Map<String, Speaker> speakers = new HashMap<>();

  public String key(String name) {
    var key = new StringBuilder();
    var parts = new ArrayDeque<>(List.of(new Part(name.toLowerCase(Locale.ROOT), "")));
    while (!parts.isEmpty()) {
      Interruption.check();
      Part part = parts.pop();
      String words = part.name.replace('-', ' ').trim();
      int rest = afterParticle(words);
      if (rest > 0) {
        key.append('(');
        parts.push(
            new Part(words.substring(0, rest - 1) + words.substring(rest), ")" + part.after));
        parts.push(new Part(words.substring(rest), ")-("));
      } else {
        int origins = Origins.guess(part.name);
        Speaker speaker = speakers.computeIfAbsent(Origins.rulesFor(origins), Speaker::new);
        key.append(speaker.least(letters(words), origins));
        if (part.after.isEmpty() || speaker.hasSeveralPronunciations()) {
          break;
        }
        key.append(part.after);
      }
    }
    return key.toString();
  }

  private static int afterParticle(String words) {
    for (String particle : PARTICLES) {
      if (words.startsWith(particle)) {
        return particle.length();
      }
    }
    return 0;
  }

  /** As the rules count them: a run of white space is one letter, and so is a surrogate pair. */
  private static char[] letters(String words) {
    char[] letters = words.toCharArray();
    int length = 0;
    char previous = 0;
    for (char letter : letters) {
      boolean gapGoesOn = isSpace(letter) && isSpace(previous);
      if (!gapGoesOn && !Character.isSurrogatePair(previous, letter)) {
        letters[length++] = letter;
      }
      previous = letter;
    }
    return Arrays.copyOf(letters, length);
  }

  private static boolean isSpace(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
  }

  /** A name still to encode, and the brackets that follow it. */
  private record Part(String name, String after) {}
}
