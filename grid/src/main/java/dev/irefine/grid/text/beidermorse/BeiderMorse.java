package dev.irefine.grid.text.beidermorse;

import dev.irefine.grid.fault.Interruption;
import dev.irefine.grid.text.beidermorse.Reading.Others;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;

/**
 * The key that OpenRefine takes from Commons Codec: its approximate, generic encoding up to the
 * first bar. That lists a name's pronunciations in order, as {@code a|b}, and those of a name with
 * a particle as {@code (without it)-(joined to it)}.
 */
public final class BeiderMorse {
  private static final List<String> PARTICLES =
      List.of(
          "d'", "da ", "dal ", "de ", "del ", "dela ", "della ", "des ", "di ", "do ", "dos ",
          "du ", "van ", "von ");

  private BeiderMorse() {}

  public static String key(String name) {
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
        Least least = pronounce(words, Origins.guess(part.name));
        key.append(least.text());
        if (!least.isAlone()) {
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

  /** Letters become sounds, which are blurred by common rules and then by the language's own. */
  private static Least pronounce(String words, int origins) {
    String language = Origins.rulesFor(origins);
    var exact = new Pronunciations(Rule.in("gen_rules_" + language), Others.DROPPED);
    var common = new Pronunciations(Rule.in("gen_approx_common"), Others.KEPT);
    var own = new Pronunciations(Rule.in("gen_approx_" + language), Others.KEPT);

    // In order, neighbours share the most, and the least tends to come early.
    var blurred = new TreeMap<char[], Integer>(Arrays::compare);
    var collect = new Transcript((sounds, open) -> blurred.merge(sounds, open, Origins::union));
    exact.spell(
        letters(words),
        origins,
        new Transcript((sounds, open) -> common.spell(sounds, open, collect)));
    var least = new Least();
    blurred.forEach((sounds, open) -> own.spell(sounds, open, least));
    return least;
  }

  /** As the rules count them: a run of white space is one letter, and so is a surrogate pair. */
  private static char[] letters(String words) {
    char[] letters = words.toCharArray();
    int length = 0;
    char previous = 0;
    for (char letter : letters) {
      if (!(isSpace(letter) && isSpace(previous)) && !Character.isSurrogatePair(previous, letter)) {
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
