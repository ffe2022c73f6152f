package dev.irefine.expressions.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.language.DaitchMokotoffSoundex;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Daitch-Mokotoff Soundex without branching, using Commons Codec's rule file. That library's own
 * encoder now drops punctuation, which separates letters in the version that OpenRefine uses. It
 * also keeps reading long after the code is complete.
 */
final class DaitchMokotoff {
  private static final int DIGITS = 6;
  private static final List<String> LINES = lines();
  private static final Map<Character, Character> FOLDED =
      LINES.stream()
          .filter(line -> line.indexOf('=') == 1)
          .collect(
              Collectors.toMap(line -> line.charAt(0), line -> line.charAt(2), (one, same) -> one));

  /** By their first letter, the longest first. */
  private static final Map<Character, List<Rule>> RULES =
      LINES.stream()
          .filter(line -> line.startsWith("\""))
          .map(Rule::parse)
          .sorted(Comparator.comparingInt(rule -> -rule.letters.length()))
          .collect(Collectors.groupingBy(rule -> rule.letters.charAt(0)));

  private DaitchMokotoff() {}

  static String encode(String text) {
    String word = fold(text);
    var code = new StringBuilder();
    String previous = null;
    char previousLetter = 0;
    for (int at = 0; at < word.length() && code.length() < DIGITS; ) {
      char letter = word.charAt(at);
      Rule rule = ruleAt(word, at);
      at += rule == null ? 1 : rule.letters.length();
      if (rule != null) {
        String digits = previous == null ? rule.atStart : rule.before(word, at);
        boolean nasals =
            (previousLetter == 'm' && letter == 'n') || (previousLetter == 'n' && letter == 'm');
        if (previous == null || !previous.endsWith(digits) || nasals) {
          code.append(digits);
        }
        previous = digits;
        previousLetter = letter;
      }
    }
    return code.append("0".repeat(DIGITS)).substring(0, DIGITS);
  }

  private static String fold(String text) {
    var word = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char letter = Character.toLowerCase(text.charAt(i));
      if (!Character.isWhitespace(letter)) {
        word.append(letter < 0x80 ? letter : FOLDED.getOrDefault(letter, letter));
      }
    }
    return word.toString();
  }

  private static @Nullable Rule ruleAt(String word, int at) {
    for (Rule rule : RULES.getOrDefault(word.charAt(at), List.of())) {
      if (word.startsWith(rule.letters, at)) {
        return rule;
      }
    }
    return null;
  }

  private static List<String> lines() {
    try {
      return Resources.readLines(
          Resources.getResource(DaitchMokotoffSoundex.class, "dmrules.txt"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The digits of some letters in each place. Where the file gives several, the first. */
  private record Rule(String letters, String atStart, String beforeVowel, String elsewhere) {
    static Rule parse(String line) {
      List<String> fields =
          Stream.of(StringUtils.substringsBetween(line, "\"", "\""))
              .map(field -> StringUtils.substringBefore(field, '|'))
              .toList();
      return new Rule(fields.get(0), fields.get(1), fields.get(2), fields.get(3));
    }

    String before(String word, int next) {
      return next < word.length() && "aeiou".indexOf(word.charAt(next)) >= 0
          ? beforeVowel
          : elsewhere;
    }
  }
}
