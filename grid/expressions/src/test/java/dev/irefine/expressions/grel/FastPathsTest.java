package dev.irefine.expressions.grel;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.engine.Samples;
import dev.irefine.expressions.grel.value.Collation;
import dev.irefine.expressions.grel.value.Regex;
import dev.irefine.expressions.keys.Fingerprints;
import dev.irefine.model.text.Numbers;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

/** Each shortcut gives what the general way gives. */
class FastPathsTest {
  private final Random random = new Random(5);

  @Test
  void numbersAreReadAsJavaReadsThem() {
    for (int i = 0; i < 25_000; i++) {
      String alphabet = i % 2 == 0 ? "01234567890123456789." : "0123456789.-+eExXpPfd a４";
      String text = (i % 5 == 0 ? "-" : "") + Samples.text(random, alphabet, i % 2 == 0 ? 22 : 6);
      assertThat(Numbers.parse(text, /* lenient= */ true)).as(text).isEqualTo(javaNumber(text));
    }
  }

  @Test
  void stringsAreEqualWhenTheCollatorSaysSo() {
    Collator collator = Collator.getInstance(Locale.US);
    collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
    var collation = new Collation();
    String ascii = IntStream.range(0, 128).mapToObj(Character::toString).collect(joining());
    for (int i = 0; i < 25_000; i++) {
      String alphabet = i % 2 == 0 ? ascii : "aA -_\t\1eé\u0301";
      String left = Samples.text(random, alphabet, i % 2 == 0 ? 1 : 3);
      String right = Samples.text(random, alphabet, i % 2 == 0 ? 1 : 3);
      assertThat(collation.equal(left, right))
          .as("%s and %s", left, right)
          .isEqualTo(collator.equals(left, right));
    }
  }

  @Test
  void characterClassesReplaceAsTheirRegexesDo() {
    var sources =
        new ArrayList<>(
            List.of("\\s+", "\\D", "\\p{Alpha}+", "\\P{L}", "[]a]", "[^]a]+", "[a]|[b]"));
    for (int i = 0; i < 3000; i++) {
      sources.add("[" + Samples.text(random, "aAb1^-\\d&]+[ ", 4) + (i % 2 == 0 ? "]" : "]+"));
    }
    for (String source : sources) {
      Pattern pattern;
      try {
        pattern = Pattern.compile(source, random.nextBoolean() ? Pattern.CASE_INSENSITIVE : 0);
      } catch (PatternSyntaxException notARegex) {
        continue;
      }
      var regex = new Regex(pattern);
      for (int i = 0; i < 30; i++) {
        String text = Samples.text(random, i % 5 == 0 ? "a1éж🙂" : "aAb1 -]^+\\", 8);
        String replacement = List.of("", "_", "<$0>", "--").get(i % 4);
        assertThat(regex.replaceAll(text, replacement))
            .as("/%s/ in %s", source, text)
            .isEqualTo(pattern.matcher(text).replaceAll(replacement));
      }
    }
  }

  @Test
  void latinTextHasTheFingerprintThatAnyTextWould() {
    String latin = IntStream.range(0, 0x250).mapToObj(Character::toString).collect(joining());
    for (int i = 0; i < 20_000; i++) {
      String text = Samples.text(random, latin, 6);
      // A combining accent folds to nothing, but is beyond the table.
      assertThat(Fingerprints.ofWords("a" + text))
          .isEqualTo(Fingerprints.ofWords("a\u0301" + text));
    }
  }

  @Test
  void splittingAtAStringDropsJustTheEmptyParts() {
    for (int i = 0; i < 3000; i++) {
      String text = Samples.text(random, "ab,", 14);
      String separator = "," + Samples.text(random, "a,", 2);
      assertThat((Object[]) FakeGrid.evaluate("value.split('" + separator + "')", text))
          .containsExactly(
              Arrays.stream(StringUtils.splitByWholeSeparatorPreserveAllTokens(text, separator))
                  .filter(part -> !part.isEmpty())
                  .toArray());
    }
  }

  private static Number javaNumber(String text) {
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException notWhole) {
      try {
        return Double.valueOf(text);
      } catch (NumberFormatException notANumber) {
        return null;
      }
    }
  }
}
